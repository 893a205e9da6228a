#include <bits/stdc++.h>
using namespace std;
#define pb push_back
typedef vector<vector<int>> vvi;

class Solution {
public:
    vector<vector<string>> sol;
    void addSolution(vvi &a, int n) {
        vector<string> tmp;
        for (int i = 0; i < n; i++) {
            string s;
            for (int j = 0; j < n; j++) s.pb(a[i][j] ? 'Q' : '.');
            tmp.pb(s);
        }
        sol.pb(tmp);
    }
    bool canPlace(vvi &a, int x, int y, int n) {
        for (int i = 0; i < x; i++)
            if (a[i][y]) return 0;
        for (int i = x, j = y; i >= 0 and j > 0; i--, j--)
            if (a[i][j]) return 0;
        for (int i = x, j = y; i >= 0 and j < n; i--, j++)
            if (a[i][j]) return 0;
        return 1;
    }
    void f(vvi &a, int x, int n) {
        if (x == n) { addSolution(a, n); return; }
        for (int y = 0; y < n; y++) {
            if (canPlace(a, x, y, n)) {
                a[x][y] = 1;
                // cerr << x << " " << y << endl;
                f(a, x + 1, n);
                a[x][y] = 0;
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vvi a(n, vector<int>(n, 0));
        f(a, 0, n);
        return sol;
    }
};

int main() {
    Solution s;
    cout << s.solveNQueens(6).size() << endl;
}
