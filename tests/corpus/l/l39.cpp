#include <iostream>
#include <vector>
using namespace std;
#define ll long long
#define rep(i,a,b) for(int i=a;i<b;i++)

int n;
ll ans;
vector<int> kol(n), slash(2*n), bslash(2*n);

void flip(int y,int x){
    kol[x]^=1; slash[x+y]^=1; bslash[x-y+n]^=1;
}

void gen(int y){
    if(y==n){
        ans++; return;
    }
    rep(x,0,n){
        if(kol[x]|slash[x+y]|bslash[x-y+n]) continue;
        flip(y,x);
        gen(y+1);
        flip(y,x);
    }
}

int main(){
    ios::sync_with_stdio(0); cin.tie(0);
    //freopen("in.txt","r",stdin);
    cin>>n;
    gen(0);
    cout<<ans<<"\n";
}
