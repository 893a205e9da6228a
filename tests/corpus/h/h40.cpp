class Solution {
public:
    vector<vector<string>> ans;
    unordered_map<int,bool> colm, d1, d2;

    bool nQueen(int i, int n, vector<string>& b)
    {
        if(i == n)
        {
            ans.push_back(b);
            return true;
        }
        for(int j = 0; j < n; j++)
        {
            if(colm[j] or d1[i-j] or d2[i+j])
                continue;
            b[i][j] = 'Q';
            colm[j] = d1[i-j] = d2[i+j] = true;
            if(nQueen(i+1, n, b)) return true;
            //backtrack
            b[i][j] = '.';
            colm[j] = d1[i-j] = d2[i+j] = false;
        }
        return false;
    }

    vector<vector<string>> solveNQueens(int n) {
        // if(n==2 || n==3) return {};
        vector<string> b(n, string(n, '.'));
        bool ok = nQueen(0, n, b);
        // cout << ok << "\n";
        return ans;
    }
};
