#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<int> queens;
        vector<vector<string>> boards;
        fill(n, 0, 0, 0, queens, boards);
        return boards;
    }

private:
    // Each mask has a one for every square of this row that is attacked along its lines.
    void fill(int n, int columns, int diagonals, int antiDiagonals, vector<int>& queens,
              vector<vector<string>>& boards) {
        int row = queens.size();
        if (row == n) {
            boards.push_back(draw(queens));
            return;
        }
        int full = (1 << n) - 1;
        int free = full & ~(columns | diagonals | antiDiagonals);
        while (free != 0) {
            // A number and its negative share only their lowest set bit.
            int bit = free & -free;
            free ^= bit;
            int col = __builtin_ctz(bit);
            queens.push_back(col);
            // A diagonal attack moves one column sideways with each row.
            fill(n, columns | bit, (diagonals | bit) << 1, (antiDiagonals | bit) >> 1, queens,
                 boards);
            queens.pop_back();
        }
    }

    vector<string> draw(const vector<int>& queens) {
        vector<string> board;
        for (int col : queens) {
            string cells(queens.size(), '.');
            cells[col] = 'Q';
            board.push_back(cells);
        }
        return board;
    }
};
