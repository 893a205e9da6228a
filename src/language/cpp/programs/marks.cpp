#include <string>
#include <vector>

using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<string> board(n, string(n, '.'));
        attacks.assign(n, vector<int>(n, 0));
        vector<vector<string>> boards;
        fill(n, 0, board, boards);
        return boards;
    }

private:
    // Several queens can attack one square, so each square counts its attackers.
    vector<vector<int>> attacks;

    void fill(int n, int row, vector<string>& board, vector<vector<string>>& boards) {
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; col++) {
            if (attacks[row][col] == 0) {
                board[row][col] = 'Q';
                mark(n, row, col, 1);
                fill(n, row + 1, board, boards);
                mark(n, row, col, -1);
                board[row][col] = '.';
            }
        }
    }

    void mark(int n, int row, int col, int change) {
        for (int below = row + 1; below < n; below++) {
            int distance = below - row;
            attacks[below][col] += change;
            if (col - distance >= 0) {
                attacks[below][col - distance] += change;
            }
            if (col + distance < n) {
                attacks[below][col + distance] += change;
            }
        }
    }
};
