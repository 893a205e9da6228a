class Solution {
    int DONE, ans;
    void rec(int rowmask, int ld, int rd){
        if(rowmask==DONE){ ans++; return; }
        int safe = DONE & (~(rowmask|ld|rd));
        while(safe){
            int p = safe & (-safe); // last set bit
            safe -= p;
            rec(rowmask|p, (ld|p)<<1, (rd|p)>>1);
        }
    }
public:
    int totalNQueens(int n) {
        ans = 0;
        DONE = (1<<n)-1;
        rec(0,0,0);
        return ans;
    }
};
