#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define endl '\n'

bitset<40> c, d1, d2;

void go(int r, int n, ll &ans){
	if(r == n){ ans++; return; }
	for(int i = 0; i < n; i++) if(!c[i] && !d1[r-i+n-1] && !d2[r+i]){
		c[i] = d1[r-i+n-1] = d2[r+i] = 1;
		go(r+1, n, ans);
		c[i] = d1[r-i+n-1] = d2[r+i] = 0;
	}
}

int32_t main(){
	ios_base::sync_with_stdio(false); cin.tie(NULL);
	int n; cin >> n;
	ll ans = 0;
	go(0, n, ans);
	cout << ans << endl;
}
