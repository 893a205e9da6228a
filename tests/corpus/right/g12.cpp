#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        vector<vector<string>> ret;
        do {
            bool bad = false;
            for (int i = 0; i < n && !bad; ++i)
                for (int j = 0; j < i; ++j)
                    if (abs(p[i] - p[j]) == i - j) { bad = true; break; }
            if (bad) continue;
            vector<string> g(n, string(n, '.'));
            for (int i = 0; i < n; ++i) g[i][p[i]] = 'Q';
            ret.push_back(move(g));
        } while (next_permutation(p.begin(), p.end()));
        return ret;
    }
};
