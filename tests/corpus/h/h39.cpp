#include <vector>
#include <string>
#include <iostream>
using namespace std;

class Solution {
public:
    typedef pair<int,int> pii;
    vector<pii> qs;
    vector<vector<string>> boards;

    bool kills(int x, int y) {
        for (pii q : qs) {
            if (q.first == x || q.second == y) return true;
            int slope = (y - q.second) / (x - q.first);
            if (slope == 1 || slope == -1) return true;
        }
        return false;
    }

    void bt(int x, int n) {
        if ((int)qs.size() == n) {
            vector<string> g(n, string(n, '.'));
            for (pii q : qs) g[q.first][q.second] = 'Q';
            boards.push_back(g);
            return;
        }
        for (int y = 0; y < n; y++) {
            if (kills(x, y)) continue;
            qs.push_back({x, y});
            bt(x + 1, n);
            qs.pop_back();
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        bt(0, n);
        cout << "total: " << boards.size() << endl;
        return boards;
    }
};
