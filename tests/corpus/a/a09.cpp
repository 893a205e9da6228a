// EE205 homework 6
#include <cstdlib>
#include <string>
#include <vector>
using namespace std;

void descend(vector<int>& pos, int n, vector<vector<int>>& hits)
{
    if ((int)pos.size() == n) {
        hits.push_back(pos);
        return;
    }
    for (int c = 0; c < n; ++c) {
        if (threatened(pos, c))
            continue;
        pos.push_back(c);
        descend(pos, n, hits);
        pos.pop_back();
    }
}

bool threatened(const vector<int>& pos, int c)
{
    int r = pos.size();
    for (int i = 0; i < r; ++i)
        if (pos[i] == c || abs(pos[i] - c) == r - i)
            return true;
    return false;
}

class Solution {
public:
    vector<vector<string>> solveNQueens(int n)
    {
        vector<int> pos;
        vector<vector<int>> hits;
        descend(pos, n, hits);

        vector<vector<string>> boards;
        for (auto& h : hits) {
            boards.push_back({});
            for (int c : h)
                boards.back().push_back(string(c, '.') + "Q" + string(n - c - 1, '.'));
        }
        return boards;
    }
};
