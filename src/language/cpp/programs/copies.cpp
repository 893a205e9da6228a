#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<int>> placements;
        fill(n, {}, placements);
        vector<vector<string>> boards;
        for (const vector<int>& queens : placements) {
            boards.push_back(draw(queens));
        }
        return boards;
    }

private:
    void fill(int n, const vector<int>& queens, vector<vector<int>>& placements) {
        int row = queens.size();
        if (row == n) {
            placements.push_back(queens);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(queens, col)) {
                // Each call gets its own list, so there is nothing to undo.
                vector<int> extended = queens;
                extended.push_back(col);
                fill(n, extended, placements);
            }
        }
    }

    bool isSafe(const vector<int>& queens, int col) {
        int row = queens.size();
        for (int otherRow = 0; otherRow < row; otherRow++) {
            int otherCol = queens[otherRow];
            // Two queens share a diagonal when they are as many columns apart as rows.
            int distance = row - otherRow;
            if (col == otherCol || abs(col - otherCol) == distance) {
                return false;
            }
        }
        return true;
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
