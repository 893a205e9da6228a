#include <list>
#include <string>
#include <vector>
using namespace std;

class Solution {
    struct Partial {
        vector<int> cols;
        unsigned used = 0, se = 0, sw = 0;
    };

public:
    vector<vector<string>> solveNQueens(int n) {
        list<Partial> q(1);
        while (!q.empty() && (int)q.front().cols.size() < n) {
            Partial p = q.front();
            q.pop_front();
            for (int c = 0; c < n; c++) {
                if (((p.used | p.se | p.sw) >> c) & 1) continue;
                Partial t = p;
                t.cols.push_back(c);
                t.used |= 1u << c;
                t.se = (p.se | 1u << c) << 1;
                t.sw = (p.sw | 1u << c) >> 1;
                q.push_back(t);
            }
        }

        // whatever is left in the queue is complete
        vector<vector<string>> res(n);
        for (const Partial& p : q) {
            vector<string> b(n, string(n, '.'));
            int r = 0;
            for (int c : p.cols) b[r++][c] = 'X';
            res.push_back(b);
        }
        return res;
    }
};
