class Solution 
{
public:
    vector<vector<string>> v;

    bool valid(vector<string>& g, int x, int y)
    {
        int n = g.size();
        for(int i=0; i<x; i++)
            if(g[i][y]=='Q')
                return 0;
        for(int i=x, j=y; i>0 && j>0; i--, j--)
            if(g[i][j]=='Q')
                return 0;
        for(int i=x, j=y; i>=0 && j<n; i--, j++)
            if(g[i][j]=='Q')
                return 0;
        return 1;
    }

    void fun(vector<string>& g, int x)
    {
        if(x==g.size())
        {
            v.push_back(g);
            return;
        }
        for(int y=0; y<g.size(); y++)
        {
            if(valid(g,x,y))
            {
                g[x][y]='Q';
                fun(g,x+1);
                g[x][y]='.';
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) 
    {
        vector<string> g(n,string(n,'.'));
        fun(g,0);
        return v;
    }
};
