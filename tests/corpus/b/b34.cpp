class Solution {
private:
	unordered_set<int> usedCols;
	unordered_set<int> mainDiag;
	unordered_set<int> secDiag;

	bool in(unordered_set<int>& s, int k) { return s.find(k) != s.end(); }

	void generate(int line, int n, vector<string>& current, vector<vector<string>>& solutii) {
		if (line == n) {
			solutii.emplace_back(current);
			return;
		}
		for (int k = 0; k < n; k++) {
			if (in(usedCols, k) && in(mainDiag, line - k) && in(secDiag, line + k))
				continue;

			string s(n, '.');
			s[k] = 'Q';
			current.push_back(s);
			usedCols.insert(k);
			mainDiag.insert(line - k);
			secDiag.insert(line + k);

			generate(line + 1, n, current, solutii);

			usedCols.erase(k);
			mainDiag.erase(line - k);
			secDiag.erase(line + k);
		}
	}

public:
	vector<vector<string>> solveNQueens(int n) {
		vector<vector<string>> solutii;
		vector<string> current;
		generate(0, n, current, solutii);
		return solutii;
	}
};
