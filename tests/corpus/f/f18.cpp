#include <iostream>
#include <vector>

// Lists all the ways to put n queens on an n x n board.
class Board {
public:
    explicit Board(int size) : size_(size), col_(0) {}

    void search() {
        int row = queens_.size();
        if (row == size_) {
            draw();
            return;
        }
        for (col_ = 0; col_ < size_; ++col_) {
            if (isFree(row, col_)) {
                queens_.push_back(col_);
                search();
                queens_.pop_back();
            }
        }
    }

private:
    bool isFree(int row, int col) const {
        for (int r = 0; r < row; ++r) {
            if (queens_[r] == col) return false;
            if (row - r == col - queens_[r]) return false;
        }
        return true;
    }

    void draw() const {
        for (int q : queens_) {
            for (int c = 0; c < size_; ++c) std::cout << (c == q ? 'Q' : '.');
            std::cout << '\n';
        }
        std::cout << '\n';
    }

    int size_;
    int col_;
    std::vector<int> queens_;
};

int main() {
    int n;
    std::cin >> n;
    Board b(n);
    b.search();
}
