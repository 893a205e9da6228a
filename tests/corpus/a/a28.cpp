#include <bits/stdc++.h>
using namespace std;
#define pb push_back
#define rep(i,a,b) for(int i=a;i<b;i++)
typedef vector<string> vs;

class Solution {
public:
    unordered_map<int,bool> rw, up, dn;

    void dbg(vs &g){
        for(auto &s:g) cerr<<s<<"\n";
        cerr<<"----\n";
    }

    void f(int c,int n,vs &g,vector<vs> all){
        if(c==n){
            // dbg(g);
            all.pb(g);
            return;
        }
        rep(r,0,n){
            if(rw[r] or up[r+c] or dn[r-c]) continue;
            rw[r]=up[r+c]=dn[r-c]=1;
            g[r][c]='Q';
            f(c+1,n,g,all);
            g[r][c]='.';
            rw[r]=up[r+c]=dn[r-c]=0;
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vs> all;
        vs g;
        rep(i,0,n) g.pb(string(n,'.'));
        f(0,n,g,all);
        return all;
    }
};
