#include <cstdio>
#define N 8

int chess[N][N];

int ok(int r, int c) {
    int i, j;
    for (j = 0; j < c; j++)
        if (chess[r][j]) return 0;
    for (i = r - 1, j = c - 1; i >= 0 && j >= 0; i--, j--)
        if (chess[i][j]) return 0;
    for (i = r + 1, j = c - 1; i < N && j >= 0; i++, j--)
        if (chess[i][j]) return 0;
    return 1;
}

/* looks for one solution */
int tryColumn(int c) {
    if (c >= N) return 1;
    for (int r = 0; r < N; r++) {
        if (!ok(r, c)) continue;
        chess[r][c] = 1;
        int done = tryColumn(c + 1);
        chess[r][c] = 0;
        if (done) return 1;
    }
    return 0;
}

int main() {
    if (!tryColumn(0)) {
        printf("Solution does not exist\n");
        return 0;
    }
    for (int r = 0; r < N; r++) {
        for (int c = 0; c < N; c++)
            printf("%d ", chess[r][c]);
        printf("\n");
    }
    return 0;
}
