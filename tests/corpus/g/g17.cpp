#include <bits/stdc++.h>
#define rep(i,a,b) for(int i=a;i<b;i++)
#define ll long long
using namespace std;

const int N = 8;
bool column[N], diag1[2*N], diag2[2*N];
ll ways;

void search_(int y){
    if(y == N-1){
        ways++;
        return;
    }
    rep(x,0,N){
        if(column[x] || (diag1[x+y] && diag2[x-y+N-1])) continue;
        column[x] = diag1[x+y] = diag2[x-y+N-1] = 1;
        search_(y+1);
        column[x] = diag1[x+y] = diag2[x-y+N-1] = 0;
    }
}

int main(){
    ios::sync_with_stdio(0);
    // freopen("in.txt","r",stdin);
    search_(0);
    cout << ways << "\n";
}
