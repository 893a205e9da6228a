class Solution {
public:
	vector<vector<string>> outputs;
	multiset<int> used[3];

	bool available(int r, int c)
	{
		int key[3] = {c, r + c, r - c};
		for (int t = 0; t < 3; t++)
			if (used[t].count(key[t])) return false;
		return true;
	}

	void explore(vector<string> b, int r)
	{
		if (r == (int)b.size())
		{
			outputs.push_back(b);
			return;
		}
		for (int c = b.size() - 1; c >= 0; c--)
		{
			if (!available(r, c)) continue;
			used[0].insert(c); used[1].insert(r + c); used[2].insert(r - c);
			b[r][c] = 'Q';
			explore(b, r + 1);
			b[r][c] = '.';
			used[0].erase(c); used[1].erase(r + c); used[2].erase(r - c);
		}
	}

	vector<vector<string>> solveNQueens(int n)
	{
		explore(vector<string>(n, string(n, '.')), 0);
		cout << outputs.size() << endl;
	}
};
