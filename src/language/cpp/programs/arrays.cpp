#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        columns.assign(n, false);
        diagonals.assign(2 * n - 1, false);
        antiDiagonals.assign(2 * n - 1, false);
        boards.clear();
        fill(n, 0);
        return boards;
    }

private:
    vector<string> board;
    vector<bool> columns;
    vector<bool> diagonals;
    vector<bool> antiDiagonals;
    vector<vector<string>> boards;

    void fill(int n, int row) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            // Squares on one diagonal share a difference, and on one anti-diagonal a sum.
            // The difference can be negative, so it is shifted to start at zero.
            int diagonal = row - col + n - 1;
            int antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns[col] || diagonals[diagonal] || antiDiagonals[antiDiagonal]) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = 'Q';
            columns[col] = true;
            diagonals[diagonal] = true;
            antiDiagonals[antiDiagonal] = true;

            // Recurse: each row holds one queen, so this row is done.
            fill(n, row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = '.';
            columns[col] = false;
            diagonals[diagonal] = false;
            antiDiagonals[antiDiagonal] = false;
        }
    }
};
