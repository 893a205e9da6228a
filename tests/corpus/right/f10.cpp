class Solution
{
public:
    vector<vector<string>> solveNQueens(int n)
    {
        vector<int> order;
        for (int i = 0; i < n; ++i) order.push_back(i);
        vector<vector<string>> found;
        permute(order, 0, found);
        return found;
    }

private:
    void permute(vector<int>& order, int fixed, vector<vector<string>>& found)
    {
        const int n = order.size();
        // give up if the queen fixed last is on a diagonal with an earlier one
        for (int i = 0; i < fixed - 1; ++i)
            if (abs(order[i] - order[fixed - 1]) == fixed - 1 - i)
                return;

        if (fixed == n)
        {
            found.emplace_back(n, string(n, '.'));
            for (int i = 0; i < n; ++i) found.back()[i][order[i]] = 'Q';
            return;
        }
        for (int i = fixed; i < n; ++i)
        {
            swap(order[fixed], order[i]);
            permute(order, fixed + 1, found);
            swap(order[fixed], order[i]);
        }
    }
};
