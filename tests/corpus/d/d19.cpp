#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
    bool issafe(int r, int c, vector<string> &bd, int n){
        int x = r, y = c;
        while(y >= 0){
            if(bd[x][y] == 'Q') return false;
            y--;
        }
        x = r; y = c;
        while(x >= 0 && y >= 0){
            if(bd[x][y] == 'Q') return false;
            x--; y--;
        }
        x = r; y = c;
        while(x < n && y >= 0){
            if(bd[x][y] == 'Q') return false;
            x++; y--;
        }
        return true;
    }

    void solve(int c, vector<string> &bd, vector<vector<string>> ans, int n){
        if(c == n){
            ans.push_back(bd);
            return;
        }
        for(int r = 0; r < n; r++){
            if(issafe(r, c, bd, n)){
                bd[r][c] = 'Q';
                solve(c+1, bd, ans, n);
                bd[r][c] = '.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> ans;
        vector<string> bd(n, string(n, '.'));
        solve(0, bd, ans, n);
        // cout << ans.size() << endl;
        return ans;
    }
};
