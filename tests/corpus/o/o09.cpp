#include<iostream>
#include<cstdlib>
using namespace std;
int x[30],cnt=0;

int place(int k,int i)
{
	for(int j=1;j<=k-1;j++)
	{
		if(x[j]==i||abs(x[j]-i)==abs(j-k))
		return 0;
	}
	return 1;
}
void display(int n)
{
	cout<<"\nSolution "<<++cnt<<":\n";
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(x[i]==j) cout<<"Q\t";
			else cout<<"-\t";
		}
		cout<<"\n";
	}
}
void nqueen(int k,int n)
{
	for(int i=1;i<=n;i++)
	{
		if(place(k,i));
		{
			x[k]=i;
			if(k==n)
			display(n);
			else
			nqueen(k+1,n);
		}
	}
}
int main()
{
	int n;
	//clrscr();
	cout<<"Enter no of queens: ";
	cin>>n;
	nqueen(1,n);
	//getch();
	return 0;
}
