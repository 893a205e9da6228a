#include <iostream>
#include <vector>
using namespace std;

int n = 4;
char chess[15][15];
int tries = 0;

void show() {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) cout << chess[i][j] << ' ';
        cout << '\n';
    }
    cout << '\n';
}

bool checkCol(int c) {
    for (int i = 0; i < n; i++)
        if (chess[i][c] == 'Q') return false;
    return true;
}

bool checkDiag(int r, int c) {
    for (int i = 0; i < n; i++) {
        if (r == c && chess[i][i] == 'Q') return false;
        if (r + c == n - 1 && chess[i][n - 1 - i] == 'Q') return false;
    }
    return true;
}

void putQueen(int r) {
    if (r == n) {
        show();
        return;
    }
    for (int c = 0; c < n; c++) {
        tries++;
        if (checkCol(c) && checkDiag(r, c)) {
            chess[r][c] = 'Q';
            putQueen(r + 1);
            chess[r][c] == '.';
        }
    }
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < 15; i++)
        for (int j = 0; j < 15; j++)
            chess[i][j] = '.';
    putQueen(0);
    //cout << tries;
    return 0;
}
