#include <iostream>
#include <cmath>
using namespace std;

int x[9];

bool place(int k)
{
    for(int j=1; j<k; j++)
    {
        if((x[j]=x[k]) || (abs(x[j]-x[k])==k-j))
            return false;
    }
    return true;
}

void print()
{
    for(int i=1; i<=8; i++)
    {
        for(int j=1; j<=8; j++)
            cout<<(x[i]==j ? "Q " : "- ");
        cout<<"\n";
    }
    cout<<"\n";
}

int main()
{
    int k=1;
    x[k]=0;
    while(k>0)
    {
        x[k]++;
        while(x[k]<=8 && !place(k))
            x[k]++;
        if(x[k]>8)
            k--;
        else if(k==8)
            print();
        else
        {
            k++;
            x[k]=0;
        }
    }
    return 0;
}
