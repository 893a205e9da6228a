// CSCI 104 lab - backtracking
#include <cmath>
#include <string>
#include <utility>
#include <vector>
using namespace std;

typedef pair<int,int> Square;

class Solution {
public:
	vector<vector<string> > solveNQueens(int n) {
		vector<vector<string> > everything;
		vector<Square> queens;
		solveHelper(n, queens, everything);
		return everything;
	}

private:
	bool isAllowed(const vector<Square>& queens, Square s) {
		for (size_t i = 0; i < queens.size(); i++) {
			int dy = s.first - queens[i].first;
			int dx = s.second - queens[i].second;
			if (dx == 0 || dx == dy || dx == -dy) {
				return false;
			}
			else {
				return true;
			}
		}
		return true;
	}

	void solveHelper(int n, vector<Square>& queens, vector<vector<string> >& everything) {
		int row = queens.size();
		if (row == n) {
			vector<string> grid(n, string(n, '.'));
			for (int i = 0; i < n; i++) grid[queens[i].first][queens[i].second] = 'Q';
			everything.push_back(grid);
			return;
		}
		for (int col = 0; col < n; col++) {
			if (isAllowed(queens, make_pair(row, col))) {
				queens.push_back(make_pair(row, col));
				solveHelper(n, queens, everything);
				queens.pop_back();
			}
		}
	}
};
