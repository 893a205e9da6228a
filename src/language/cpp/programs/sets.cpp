#include <string>
#include <unordered_set>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        columns.clear();
        diagonals.clear();
        antiDiagonals.clear();
        boards.clear();
        fill(n, 0);
        return boards;
    }

private:
    vector<string> board;
    unordered_set<int> columns;
    unordered_set<int> diagonals;
    unordered_set<int> antiDiagonals;
    vector<vector<string>> boards;

    void fill(int n, int row) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            // Squares on one diagonal share a difference, and on one anti-diagonal a sum.
            int diagonal = row - col;
            int antiDiagonal = row + col;

            // Check: an earlier queen may attack this square.
            if (columns.count(col) || diagonals.count(diagonal) ||
                antiDiagonals.count(antiDiagonal)) {
                continue;
            }

            // Place: the rows below must see this queen.
            board[row][col] = 'Q';
            columns.insert(col);
            diagonals.insert(diagonal);
            antiDiagonals.insert(antiDiagonal);

            // Recurse: each row holds one queen, so this row is done.
            fill(n, row + 1);

            // Undo: the next column must start from the same state.
            board[row][col] = '.';
            columns.erase(col);
            diagonals.erase(diagonal);
            antiDiagonals.erase(antiDiagonal);
        }
    }
};
