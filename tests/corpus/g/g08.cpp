// DAA practical 9
#include<stdio.h>
#include<stdlib.h>
//#include<conio.h>
int x[30],sol=0;

int place(int k,int i)
{
	int j;
	for(j=1;j<=k-1;j++)
	{
		if((x[j]==i)||((x[j]-i)==abs(j-k)))
			return 0;
	}
	return 1;
}
void nqueens(int k,int n)
{
	int i,j;
	for(i=1;i<=n;i++)
	{
		if(place(k,i))
		{
			x[k]=i;
			if(k==n)
			{
				sol++;
				for(j=1;j<=n;j++)
					printf("%d ",x[j]);
				printf("\n");
			}
			else
				nqueens(k+1,n);
		}
	}
}
int main()
{
	int n;
	//clrscr();
	printf("Enter the no. of queens:\n");
	scanf("%d",&n);
	nqueens(1,n);
	printf("Total solutions=%d\n",sol);
	//getch();
	return 0;
}
