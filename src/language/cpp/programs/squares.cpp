#include <cstdlib>
#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<int>> placements;
        vector<int> partial;
        fill(n, partial, placements);
        vector<vector<string>> boards;
        for (const vector<int>& queens : placements) {
            boards.push_back(draw(queens));
        }
        return boards;
    }

private:
    void fill(int n, vector<int>& queens, vector<vector<int>>& placements) {
        int level = queens.size();
        if (level == n) {
            // The vector stores a copy, so later changes to the list do not reach it.
            placements.push_back(queens);
            return;
        }
        // The squares are numbered row by row, and each queen keeps to a row of her own.
        int first = level * n;
        for (int square = first; square < first + n; square++) {
            if (isSafe(n, queens, square)) {
                queens.push_back(square);
                fill(n, queens, placements);
                queens.pop_back();
            }
        }
    }

    bool isSafe(int n, const vector<int>& queens, int square) {
        int row = square / n;
        int col = square % n;
        for (int other : queens) {
            int otherRow = other / n;
            int otherCol = other % n;
            if (row == otherRow || col == otherCol) {
                return false;
            }
            if (abs(col - otherCol) == abs(row - otherRow)) {
                return false;
            }
        }
        return true;
    }

    vector<string> draw(const vector<int>& queens) {
        int n = queens.size();
        vector<string> board(n, string(n, '.'));
        for (int square : queens) {
            board[square / n][square % n] = 'Q';
        }
        return board;
    }
};
