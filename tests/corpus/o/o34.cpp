class Solution {
public:
    vector<vector<string>> wynik;

    bool wolne(vector<int>& h, int w, int k){
        for(int i=0; i<w; i++){
            if(h[i]==k) return false;
            if(h[i]-i==k-w || h[i]+i==k+w) return false;
        }
        return true;
    }

    void hetman(vector<int>& h, int w, int n){
        if(w==n){
            vector<string> plansza(n, string(n,'.'));
            for(int i=0; i<n; i++) plansza[i][h[i]]='Q';
            wynik.push_back(plansza);
            return;
        }
        for(int k=0; k<n; k++){
            if(wolne(h,w,k)){
                h[w]=k;
                hetman(h,w+1,n);
            }
        }
    }

    vector<vector<string>> solveNQueens(int n) {
        vector<int> h(n,-1);
        for(int start=0; start<n; start++){
            h[0]=start;
            hetman(h,0,n);
        }
        return wynik;
    }
};
