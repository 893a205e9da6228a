class Solution {
    int FULL;
    int cnt = 0;
public:
    int totalNQueens(int n)
    {
        FULL = pow(2, n) - 1;
        bits(0, 0, 0);
        return cnt;
    }

    void bits(int mid, int ld, int rd)
    {
        if (mid == FULL) { ++cnt; return; }

        int poss = FULL & ~(mid | ld | rd);
        // cout << bitset<8>(poss) << endl;
        while (poss > 0)
        {
            int p = poss & -poss;   // lowest set bit
            poss -= p;
            int l = ld << 1 | p;
            int r = rd >> 1 | p;
            bits(mid + p, l, r);
        }
    }
};
