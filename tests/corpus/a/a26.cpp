// queens.cpp  -- DSA sheet, recursion
#include <vector>
#include <string>
using namespace std;

class Solution {
    vector<vector<string>> v;

    bool possible(vector<string>& m, int x, int y) {
        int n = m.size();
        for (int i = 0; i < n; i++) {
            if (m[x][i] == 'Q' || m[i][y] == 'Q')
                return false;
            int a = y + (i - x), b = y - (i - x);
            if (a >= 0 && a < n && m[i][a] == 'Q') return false;
            if (b >= 0 && b < n && m[i][b] == 'Q') return false;
        }
        return true;
    }

    void put(vector<string>& m, int placed) {
        int n = m.size();
        if (placed == n) {
            v.push_back(m);
            return;
        }
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                if (possible(m, x, y)) {
                    m[x][y] = 'Q';
                    put(m, placed + 1);
                    m[x][y] = '.';
                }
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        v.clear();
        vector<string> m(n, string(n, '.'));
        put(m, 0);
        return v;
    }
};
