#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int MX = 20;

int n;
char g[MX][MX];
bool col[MX], dg[2 * MX], udg[2 * MX];

void out() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; i++) {
            cout << g[i][j];
        }
        cout << '\n';
    }
    cout << '\n';
}

void dfs(int u) {
    if (u == n) {
        out();
        return;
    }
    for (int i = 0; i < n; i++) {
        if (!col[i] && !dg[u + i] && !udg[n - u + i]) {
            g[u][i] = 'Q';
            col[i] = dg[u + i] = udg[n - u + i] = true;
            dfs(u + 1);
            col[i] = dg[u + i] = udg[n - u + i] = false;
            g[u][i] = '.';
        }
    }
}

int main() {
    // freopen("in.txt", "r", stdin);
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            g[i][j] = '.';
    dfs(0);
    return 0;
}
