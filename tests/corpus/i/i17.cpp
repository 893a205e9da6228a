#include <bits/stdc++.h>
using namespace std;

class Solution {
    vector<pair<int,int>> placed;
    int ways = 0;

    bool clash(int x, int y) {
        for (auto &p : placed) {
            if (p.first == x || p.second == y) return true;
            if (abs(p.first - x) == abs(p.second - y)) return true;
        }
        return false;
    }

    void fun(int n, int left) {
        if (left == 0) { ways++; return; }
        for (int x = 0; x < n; x++) {
            for (int y = 0; y < n; y++) {
                if (clash(x, y)) continue;
                placed.push_back({x, y});
                fun(n, left - 1);
                placed.pop_back();
            }
        }
    }
public:
    int totalNQueens(int n) {
        fun(n, n);
        return ways;
    }
};
