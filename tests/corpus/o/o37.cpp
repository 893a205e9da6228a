#include <bits/stdc++.h>
#define ll long long
#define rep(i,n) for(int i=0;i<(n);i++)
using namespace std;

const int N = 8;
char g[N][N];

bool can(int y,int x){
    rep(i,y) rep(j,N){
        if(g[i][j]!='Q') continue;
        if(j==x || abs(i-y)==abs(j-x)) return false;
    }
    return true;
}

void oku(int y){
    if(y=N){
        rep(i,N){
            rep(j,N) cout<<g[i][j];
            cout<<'\n';
        }
        cout<<'\n';
        return;
    }
    rep(x,N){
        if(can(y,x)){
            g[y][x]='Q';
            oku(y+1);
            g[y][x]='.'; // 戻す
        }
    }
}

int main(){
    ios::sync_with_stdio(false);
    rep(i,N) rep(j,N) g[i][j]='.';
    oku(0);
}
