#include<bits/stdc++.h>
using namespace std;

// Problem link: https://leetcode.com/problems/n-queens/

class Solution {
    vector<vector<string>> all;

    bool check(int row, int col, vector<string>& b) {
        int n = b.size();
        int dupRow = row, dupCol = col;
        for (; row >= 0; row--)
            if (b[row][col] == 'Q') return false;

        row = dupRow;
        for (; row >= 0 && col >= 0; row--, col--)
            if (b[row][col] == 'Q') return false;

        row = dupRow;
        col = dupcol;
        for (; row >= 0 && col < n; row--, col++)
            if (b[row][col] == 'Q') return false;
        return true;
    }

    void fillRow(int row, vector<string>& b) {
        if (row == b.size()) {
            all.push_back(b);
            return;
        }
        for (int col = 0; col < b.size(); col++) {
            if (!check(row, col, b)) continue;
            b[row][col] = 'Q';
            fillRow(row + 1, b);
            b[row][col] = '.';
        }
    }

public:
    vector<vector<string>> solveNQueens(int n) {
        all.clear();
        vector<string> b(n, string(n, '.'));
        fillRow(0, b);
        return all;
    }
};
