#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    set<int> cs, d45, d135;
    vector<vector<string>> all;

    void tryRow(int i, int n, vector<string>& cur)
    {
        if (i == n)
        {
            all.emplace_back(cur);
            return;
        }
        for (int j = 0; j < n; j++)
        {
            if (cs.count(j) or d45.count(i + j) or d135.count(i - j))
                continue;
            string s(n, '.');
            s[j] = 'Q';
            cur.push_back(s);
            cs.insert(j); d45.insert(i + j); d135.insert(i - j);

            tryRow(i + 1, n, cur);

            // reset for next try
            cur.pop_back();
            cs.clear();
            d45.clear();
            d135.clear();
        }
    }

    vector<vector<string>> solveNQueens(int n)
    {
        vector<string> cur;
        tryRow(0, n, cur);
        return all;
    }
};
