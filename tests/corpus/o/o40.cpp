class Solution {
public:
    vector<vector<string>> result;
    bool valid(vector<vector<char>>& grid, int row, int col)
    {
        int n = grid.size();
        for (int i = row - 1; i >= 0; i--)
        {
            if (grid[i][col] == 'Q') return false;
        }
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--)
        {
            if (grid[i][j] == 'Q') return false;
        }
        for (int i = row - 1, j = col + 1; i >= 0, j < n; i--, j++)
        {
            if (grid[i][j] == 'Q') return false;
        }
        return true;
    }
    void nq(vector<vector<char>>& grid, int row)
    {
        if (row == grid.size())
        {
            vector<string> temp;
            for (auto &it : grid) temp.push_back(string(it.begin(), it.end()));
            result.push_back(temp);
            return;
        }
        for (int col = 0; col < grid.size(); col++)
        {
            if (valid(grid, row, col))
            {
                grid[row][col] = 'Q';
                nq(grid, row + 1);
                grid[row][col] = '.';
            }
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<char>> grid(n, vector<char>(n, '.'));
        nq(grid, 0);
        return result;
    }
};
