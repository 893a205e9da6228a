#include <bits/stdc++.h>
using namespace std;

class Solution {
public:
	vector<vector<string>> solveNQueens(int n) {
		vector<vector<string>> res;
		vector<int> x(n + 1, 0);
		int k = 1;
		// 非递归回溯
		while (k > 0) {
			x[k]++;
			while (x[k] <= n && !place(x, k)) x[k]++;
			if (x[k] > n) {
				k--;
			} else if (k == n) {
				vector<string> t(n, string(n, '.'));
				for (int i = 1; i <= n; i++) t[i - 1][x[i] - 1] = 'Q';
				res.push_back(t);
			} else {
				x[++k] = 0;
			}
		}
		return res;
	}
private:
	bool place(vector<int>& x, int k) {
		for (int j = 1; j < k; j++)
			if (abs(k - j) == abs(x[j] - x[k]) || x[j] == x[k]) return false;
		return true;
	}
};
