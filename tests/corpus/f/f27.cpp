#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int n;
ll cnt = 0;
set<int> cols, diag;

void rec(int y) {
    if (y == n) {
        cnt++;
        return;
    }
    for (int x = 0; x < n; x++) {
        if (cols.count(x)) continue;
        if (diag.count(y + x) || diag.count(y - x)) continue;
        cols.insert(x);
        diag.insert(y + x); diag.insert(y - x);
        rec(y + 1);
        cols.erase(x);
        diag.erase(y + x); diag.erase(y - x);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    rec(0);
    cout << cnt << "\n";
}
