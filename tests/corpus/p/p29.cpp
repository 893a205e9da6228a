// Write a program to solve N queens problem using backtracking
// Roll no 37, Batch B2
#include<iostream>
#include<cstdlib>
using namespace std;

int x[20], sol=0;

void print(int n)
{
	cout<<"\nSolution "<<++sol<<":\n";
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(x[i]==j)
				cout<<"Q\t";
			else
				cout<<"-\t";
		}
		cout<<"\n";
	}
}

int place(int k,int i)
{
	for(int j=1;j<k;j++)
	{
		if(x[j]==i || abs(x[j]-i)==abs(j-i))
			return 0;
	}
	return 1;
}

void nqueen(int k,int n)
{
	for(int i=1;i<=n;i++)
	{
		if(place(k,i))
		{
			x[k]=i;
			if(k==n)
				print(n);
			else
				nqueen(k+1,n);
		}
	}
}

int main()
{
	int n;
	cout<<"Enter number of queens: ";
	cin>>n;
	nqueen(1,n);
	if(sol==0)
		cout<<"\nNo solution";
	//getch();
	return 0;
}
