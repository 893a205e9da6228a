#include <iostream>
using namespace std;

const int N = 20;
int n;
char g[N][N];
bool row[N], col[N], dg[N], udg[N];

// 每个格子选或不选
void dfs(int x, int y, int s)
{
    if (y == n) y = 0, x ++ ;
    if (s < x) return;
    if (x == n)
    {
        for (int i = 0; i < n; i ++ ) cout << g[i] << '\n';
        cout << '\n';
        return;
    }

    if (!row[x] && !col[y] && !dg[x + y] && !udg[x - y + n])
    {
        g[x][y] = 'Q';
        row[x] = col[y] = dg[x + y] = udg[x - y + n] = true;
        dfs(x, y + 1, s + 1);
        row[x] = col[y] = dg[x + y] = udg[x - y + n] = false;
    }

    g[x][y] = '.';
    dfs(x, y + 1, s);
}

int main()
{
    cin >> n;
    dfs(0, 0, 0);
    return 0;
}
