#include<iostream>
#include<vector>
using namespace std;

# hashing approach to make the check O(1)
class Solution{
    public:
    void recur(int j,int n,vector<string>&mat,vector<vector<string>>&fin,vector<int>&leftRow,vector<int>&lowerD,vector<int>&upperD)
    {
        if(j==n)
        {
            fin.push_back(mat);
            return;
        }
        for(int i=0;i<n;i++)
        {
            if(leftRow[j]==0 && lowerD[i+j]==0 && upperD[n-1+j-i]==0)
            {
                mat[i][j]='Q';
                leftRow[i]=1;
                lowerD[i+j]=1;
                upperD[n-1+j-i]=1;
                recur(j+1,n,mat,fin,leftRow,lowerD,upperD);
                mat[i][j]='.';
                leftRow[i]=0;
                lowerD[i+j]=0;
                upperD[n-1+j-i]=0;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<string>>fin;
        vector<string>mat(n);
        string s(n,'.');
        for(int i=0;i<n;i++) mat[i]=s;
        vector<int>leftRow(n,0),lowerD(2*n-1,0),upperD(2*n-1,0);
        recur(0,n,mat,fin,leftRow,lowerD,upperD);
        return fin;
    }
}
