class Solution
{
private:
    bool underAttack(const vector<string> &chess, int r, int c, int n)
    {
        int dc[3] = {-1, 0, 1};
        for (int d : dc)
        {
            for (int i = r - 1, j = c + d; i >= 0 && j >= 0 && j < n; i--, j += d)
            {
                if (chess[i][j] == 'Q')
                    return true;
            }
        }
        return false;
    }

    void placeQueen(vector<string> &chess, int r, int n, vector<vector<string>> &sol)
    {
        if (r == n)
        {
            sol.push_back(chess);
            return;
        }
        for (int c = 0; c < n; c++)
        {
            if (!underAttack(chess, r, c))
            {
                chess[r][c] = 'Q';
                placeQueen(chess, r + 1, n, sol);
                chess[r][c] = '.';
            }
        }
    }

public:
    vector<vector<string>> solveNQueens(int n)
    {
        vector<vector<string>> sol;
        vector<string> chess(n, string(n, '.'));
        placeQueen(chess, 0, n, sol);
        return sol;
    }
};
