class Solution
{
    vector<vector<string>> result;

    bool attacked(const vector<string>& b, int r, int c)
    {
        int n = b.size();
        for (int d = 1; d <= r; ++d)
        {
            const string& line = b[r - d];
            if (line[c] == 'Q') return true;
            if (c - d >= 0 && line[c - d] == 'Q') return true;
            if (c + d < n && line[c + d] == 'Q') return true;
        }
        return false;
    }

    void go(vector<string> b, int r)
    {
        if (r == (int)b.size())
        {
            result.push_back(b);
            return;
        }
        for (int c = 0; c < (int)b.size(); ++c)
        {
            if (attacked(b, r, c)) continue;
            b[r][c] = 'Q';
            go(b, r + 1);
        }
    }

public:
    vector<vector<string>> solveNQueens(int n)
    {
        go(vector<string>(n, string(n, '.')), 0);
        return result;
    }
};
