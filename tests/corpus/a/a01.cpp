// non recursive version from the lecture slides
#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    int a[20];

    bool judge(int k) {
        for (int i = 0; i < k; i++)
            if (a[i] == a[k] || abs(a[i] - a[k]) == k - i) return false;
        return true;
    }

    vector<string> output(int n) {
        vector<string> t;
        for (int i = 0; i < n; i++) {
            string s = "";
            for (int j = 0; j < n; j++) {
                if (a[i] == j) s += 'Q';
                else s += '-';
            }
            t.push_back(s);
        }
        return t;
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> res;
        int k = 0;
        a[0] = -1;
        while (k >= 0) {
            a[k]++;
            while (a[k] < n && !judge(k)) a[k]++;
            if (a[k] >= n) { k--; continue; }
            if (k == n - 1) res.push_back(output(n));
            else { k++; a[k] = -1; }
        }
        return res;
    }
};
