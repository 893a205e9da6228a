#include <iostream>
#include <vector>
#include <cmath>

// N queens without recursion

bool conflicts(const std::vector<int>& q, int row) {
    for (int i = 0; i < row; ++i) {
        if (q[i] == q[row] || std::abs(q[i] - q[row]) == row - i) {
            return true;
        }
    }
    return false;
}

int main() {
    int n = 0;
    std::cout << "Board size: ";
    std::cin >> n;
    std::cout << '\n';

    std::vector<int> q(n, -1);
    int row = 0;
    int found = 0;

    while (row >= 0) {
        ++q[row];
        if (q[row] >= n) {
            --row;  // nothing left here, go back
        } else if (!conflicts(q, row)) {
            if (row == n - 1) {
                ++found;
                for (int c : q) {
                    for (int j = 0; j < n; ++j) std::cout << (j == c ? 'Q' : '.');
                    std::cout << '\n';
                }
                std::cout << '\n';
            } else {
                ++row;
            }
        }
    }

    std::cout << found << " solution(s)\n";
}
