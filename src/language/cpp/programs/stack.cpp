#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        // Each entry is a whole partial placement, so there is nothing to undo.
        vector<vector<int>> stack;
        stack.push_back({});
        while (!stack.empty()) {
            vector<int> queens = stack.back();
            stack.pop_back();
            int row = queens.size();
            if (row == n) {
                boards.push_back(draw(queens));
                continue;
            }
            for (int col = 0; col < n; col++) {
                if (isSafe(queens, col)) {
                    vector<int> extended = queens;
                    extended.push_back(col);
                    stack.push_back(extended);
                }
            }
        }
        return boards;
    }

private:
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
