#include <cstdio>
int n, tot;
bool a[32], b[64], c[64];

void dfs(int i) {
    if (i > n) { ++tot; return; }
    for (int j = 1; j <= n; ++j)
        if (!a[j] && !b[i + j] && !c[i - j + n]) {
            a[j] = b[i + j] = c[i - j + n] = 1;
            dfs(i + 1);
            a[j] = b[i + j] = c[i - j + n] = 0;
        }
}

int main() {
    if (scanf("%d", &n) != 1) return 0;
    dfs(1);
    printf("%d\n", tot);
    return 0;
}
