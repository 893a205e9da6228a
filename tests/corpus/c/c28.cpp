#include<bits/stdc++.h>
#define ll long long
#define F(i,n) for(int i=0;i<(n);i++)
using namespace std;

class Solution {
public:
  int A[40]={0},B[40]={0},C[40]={0};
  int P[40];
  vector<vector<string>> R;

  void dump(int n){
    vector<string> z(n,string(n,'.'));
    F(i,n) z[i][P[i]]='Q';
    R.push_back(z);
  }

  // level, choice, check, move
  void rec(int lvl,int n){
    if(lvl>=n){dump(n);return;}
    F(ch,n){
      if(A[ch]||B[lvl+ch]||C[lvl-ch+20]) continue;
      int d=ch-lvl+20, s=lvl+ch;
      P[lvl]=ch;
      A[ch]=B[s]=C[d]=1;
      rec(++lvl,n);
      A[ch]=B[s]=C[d]=0;
    }
  }

  vector<vector<string>> solveNQueens(int n) {
    ios_base::sync_with_stdio(false);
    rec(0,n);
    return R;
  }
};
