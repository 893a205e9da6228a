class Solution {
public:
    vector<vector<string>> ans;
    map<int,bool> usedCol, usedSum, usedDiff;

    void fill(int r, int n, vector<string> &cur) {
        //base case
        if (r == n - 1) {
            ans.push_back(cur);
            return;
        }
        //try every column
        for (int c = 0; c < n; c++) {
            if (usedCol[c] or usedSum[r+c] or usedDiff[r-c])
                continue;
            cur[r][c] = 'Q';
            usedCol[c] = usedSum[r+c] = usedDiff[r-c] = true;
            fill(r + 1, n, cur);
            //backtrack
            cur[r][c] = '.';
            usedCol[c] = usedSum[r+c] = usedDiff[r-c] = false;
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<string> cur(n, string(n, '.'));
        fill(0, n, cur);
        return ans;
    }
};
