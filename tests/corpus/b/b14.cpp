#include <vectors>
#include <string>
using namespace std;

class Solution {
public:
    // walks from (x,y) in one direction
    bool ray(vector<string>& t, int x, int y, int dx, int dy) {
        int n = t.size();
        if (x < 0 || y < 0 || x >= n || y >= n) return true;
        if (t[x][y] == 'Q') return false;
        return ray(t, x + dx, y + dy, dx, dy);
    }

    bool clear(vector<string>& t, int x, int y) {
        return ray(t, x, y, -1, 0) && ray(t, x, y, -1, -1) && ray(t, x, y, -1, 1);
    }

    void work(vector<string>& t, int x, vector<vector<string>>& sol) {
        if (x == (int)t.size()) {
            sol.push_back(t);
            return;
        }
        for (int y = 0; y < (int)t.size(); y++) {
            if (clear(t, x, y)) {
                t[x][y] = 'Q';
                work(t, x + 1);
                t[x][y] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> sol;
        vector<string> t(n, string(n, '.'));
        work(t, 0, sol);
        return ans;
    }
};
