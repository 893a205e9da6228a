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
            // The search finds both images of a board that starts in the middle column.
            if (queens[0] < n / 2) {
                vector<int> mirrored;
                for (int col : queens) {
                    mirrored.push_back(n - 1 - col);
                }
                boards.push_back(draw(mirrored));
            }
            return;
        }
        int full = (1 << n) - 1;
        int free = full & ~(columns | diagonals | antiDiagonals);
        if (row == 0) {
            // Boards that start in the right half come from mirroring, so skip them.
            int half = (n + 1) / 2;
            free &= (1 << half) - 1;
        }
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
