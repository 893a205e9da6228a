#include <cstdio>

int n, ways;
bool column[20], diag1[40], diag2[40];

void search(int y) {
    if (y == n) {
        ways++;
        return;
    }
    for (int x = 0; x < n; x++) {
        if (column[x] || diag1[x+y] || diag2[x-y+n-1]) continue;
        column[x] = diag1[x+y] = diag2[x-y+n-1] = true;
        search(y+1);
        column[x] = diag1[x+y] = diag2[x-y+n-1] = false;
    }
}

int main() {
    int n;
    scanf("%d", &n);
    search(0);
    printf("%d\n", ways);
    return 0;
}
