const int MAXN = 24;

class Solution {
public:
    int n;
    bool col[MAXN] = {}, dg[MAXN] = {}, udg[MAXN] = {};
    vector<string> path;
    vector<vector<string>> ans;

    vector<vector<string>> solveNQueens(int _n) {
        n = _n;
        path = vector<string>(n, string(n, '.'));
        dfs(0);
        return ans;
    }

    void dfs(int u)
    {
        if (u == n)
        {
            ans.push_back(path);
            // for (int i = 0; i < n; i ++ ) puts(path[i].c_str());
            return;
        }

        for (int i = 0; i < n; i ++ )
            if (!col[i] && !dg[u - i + n] && !udg[u + i])
            {
                col[i] = dg[u - i + n] = udg[u + i] = true;
                path[u][i] = 'Q';
                dfs(i + 1);
                path[u][i] = '.';
                col[i] = dg[u - i + n] = udg[u + i] = false;
            }
    }
};
