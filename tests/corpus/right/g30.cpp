/* Program to solve N queens problem (iterative backtracking) */
#include<stdio.h>
#include<stdlib.h>

int a[30],total=0;

int place(int k)
{
	for(int i=1;i<k;i++)
		if(a[i]==a[k] || abs(a[i]-a[k])==abs(i-k))
			return 0;
	return 1;
}

void print_sol(int n)
{
	printf("\nSolution #%d:\n",++total);
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
			printf(a[i]==j ? "Q\t" : "*\t");
		printf("\n");
	}
}

int main()
{
	int n,k=1;
	printf("Enter the number of Queens\n");
	scanf("%d",&n);
	a[k]=0;
	while(k!=0)
	{
		do
			a[k]++;
		while(a[k]<=n && !place(k));
		if(a[k]>n)
			k--;
		else if(k==n)
			print_sol(n);
		else
			a[++k]=0;
	}
	printf("\nTotal solutions=%d\n",total);
	return 0;
}
