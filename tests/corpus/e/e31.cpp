#include <cstdio>

const int MX = 32;
int n;
int g[MX][MX];
bool lie[MX], dg[MX], udg[MX];

void out() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (g[i][j]) printf("Q");
            else printf(".");
            printf("\n");
        }
    }
    printf("\n");
}

void dfs(int u) {
    if (u == n) {
        out();
        return;
    }
    for (int i = 0; i < n; i++) {
        if (!lie[i] && !dg[u + i] && !udg[n - u + i]) {
            g[u][i] = 1;
            lie[i] = true;
            dg[u + i] = true;
            udg[n - u + i] = true;
            dfs(u + 1);
            g[u][i] = 0;
            lie[i] = false;
            dg[u + i] = false;
            udg[n + u - i] = false;
        }
    }
}

int main() {
    scanf("%d", &n);
    dfs(0);
    return 0;
}
