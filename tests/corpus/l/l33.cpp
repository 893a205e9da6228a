class Solution {
public:
    vector<vector<string>> fin;
    unordered_map<int,bool> rw, up, dn;

    void store(vector<int>& where, int n){
        vector<string> pic;
        for(int i=0;i<n;i++){
            string line('.', n);
            pic.push_back(line);
        }
        for(int c=0;c<n;c++) pic[where[c]][c]='Q';
        fin.push_back(pic);
    }
    void rec(int c,vector<int>& where,int n){
        if(c==n){ store(where,n); return; }
        //ek column me ek hi queen
        for(int r=0;r<n;r++){
            if(rw[r] or up[r+c] or dn[c-r]) continue;
            rw[r]=up[r+c]=dn[c-r]=1;
            where[c]=r;
            rec(c+1,where,n);
            rw[r]=up[r+c]=dn[c-r]=0;
        }
    }
    vector<vector<string>> solveNQueens(int n) {
        vector<int> where(n);
        rec(0,where,n);
        return fin;
    }
};
