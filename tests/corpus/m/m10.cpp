#include<iostream>
#include<cstdlib>
using namespace std;

int x[20],sol=0;

bool place(int k,int i)
{
	for(int j=1;j<k;j++)
	{
		if(x[j]==i || (x[j]-i)==abs(j-k))
			return false;
	}
	return true;
}

void display(int n)
{
	cout<<"Solution "<<++sol<<":"<<endl;
	for(int i=1;i<=n;i++)
	{
		for(int j=1;j<=n;j++)
		{
			if(x[i]==j)
				cout<<"Q ";
			else
				cout<<"- ";
		}
		cout<<endl;
	}
}

void nqueen(int k,int n)
{
	for(int i=1;i<=n;i++)
	{
		if(place(k,i))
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
	cout<<"Enter the number of queens: ";
	cin>>n;
	nqueen(1,n);
	cout<<"Total solutions = "<<sol<<endl;
	return 0;
}
