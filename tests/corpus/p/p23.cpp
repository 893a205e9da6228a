class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> output;
        vector<string> chess;
        for (int i = 0; i < n; i++)
            chess.push_back(string(n, '.'));

        helper(output, chess, 0, n);
        return output;
    }

    /* try each column of this row, then go to the next row */
    void helper(vector<vector<string>>& output, vector<string>& chess, int n, int row) {
        if (row == n) {
            output.push_back(chess);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacked(chess, n, row, col))
                continue;
            chess[row][col] = 'Q';
            helper(output, chess, n, row + 1);
            chess[row][col] = '.';
        }
    }

    bool attacked(vector<string>& chess, int n, int row, int col) {
        int dy[3] = {-1, 0, 1};
        for (int d = 0; d < 3; d++) {
            int x = row - 1, y = col + dy[d];
            while (x >= 0 && y >= 0 && y < n) {
                if (chess[x][y] == 'Q')
                    return true;
                x--;
                y += dy[d];
            }
        }
        return false;
    }
};
