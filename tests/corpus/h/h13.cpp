#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define FOR(i, n) for (int i = 0; i < (n); i++)

int n;
vector<int> pos;

bool chk(int k, int c) {
    FOR(i, n) {
        if (i == k || pos[i] == -1) continue;
        if (pos[i] == c) return false;
        if (abs(pos[i] - c) == abs(i - k)) return false;
    }
    return true;
}

ll go(int k) {
    if (k == n) return 1;
    ll res = 0;
    FOR(c, n) {
        if (chk(k, c)) {
            pos[k] = c;
            // cerr << k << " " << c << "\n";
            res = go(k + 1);
        }
    }
    return res;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int t = 1;
    // cin >> t;
    while (t--) {
        cin >> n;
        pos.assign(n, -1);
        cout << go(0) << "\n";
    }
}
