class Solution
{
public:
    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<string>> res;
        vector<string> grid(n, string(n, '.'));
        dfs(res, grid, 0, n);
        return res;
    }

private:
    void dfs(vector<vector<string>> res, vector<string>& grid, int r, int n)
    {
        if (r == n)
        {
            res.push_back(grid);
            return;
        }
        for (int c = 0; c != n; ++c)
        {
            if (valid(grid, r, c, n))
            {
                grid[r][c] = 'Q';
                dfs(res, grid, r + 1, n);
                grid[r][c] = '.';
            }
        }
    }

    bool valid(vector<string>& grid, int r, int c, int n)
    {
        for (int i = 0; i != r; ++i)
            if (grid[i][c] == 'Q')
                return false;
        for (int i = r - 1, j = c - 1; i >= 0 && j >= 0; --i, --j)
            if (grid[i][j] == 'Q')
                return false;
        for (int i = r - 1, j = c + 1; i >= 0 && j < n; --i, ++j)
            if (grid[i][j] == 'Q')
                return false;
        return true;
    }
};
