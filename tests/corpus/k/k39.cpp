class Solution {
public:
    set<int> C, D, A;
    vector<string> cur;
    vector<vector<string>> all;

    void go(int r, int n){
        if(r==n){
            all.push_back(cur);
            return;
        }
        for(int c=0;c<n;c++){
            if(C.find(c)!=C.end() || D.find(r-c)!=D.end() || A.find(r+c)!=A.end())
                continue;
            string line(n,'.');
            line[c]='Q';
            cur.push_back(line);
            C.insert(c); D.insert(r-c); A.insert(r+c);
            go(r+1,n);
            C.erase(c); D.erase(r-c); A.erase(r+c);
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        go(0,n);
        return all;
    }
};
