//{ Driver code removed }
class Solution{
public:
    bool issafe(vector<string>& arr,int x,int y,int n){
        for(int k=0;k<n;k++){
            if(arr[x][k]=='Q'){
                return false;
            }
        }
        int row=x;
        int col=y;
        while(row>=0 && col>=0){
            if(arr[row--][col--]=='Q'){
                return false;
            }
        }
        row=x;
        col=y;
        while(row>=0 && col<n){
            if(arr[row--][col++]=='Q'){
                return false;
            }
        }
        return true;
    }
    void nQueen(vector<string>& arr,int x,int n,vector<vector<string>>& v){
        if(x>=n){
            v.push_back(arr);
            return;
        }
        for(int col=0;col<n;col++){
            if(issafe(arr,x,col,n)){
                arr[x][col]='Q';
                nQueen(arr,x+1,n,v);
                arr[x][col]='.';  //backtracking
            }
        }
    }
    vector<vector<string>> solveNQueens(int n){
        vector<vector<string>> v;
        vector<string> arr;
        arr.assign(n,string(n,'.'));
        nQueen(arr,0,n,v);
        return v;
    }
};
