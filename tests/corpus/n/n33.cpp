#include<bits/stdc++.h>
using namespace std;
#define rep(i,a,b) for(int i=a;i<b;i++)

int board[12][12];

bool isPossible(int n,int row,int col){
    for(int i=row-1;i>=0;i--){
        if(board[i][col]==1) return false;
    }
    for(int i=row-1,j=col-1;i>=0&&j>=0;i--,j--){
        if(board[i][j]==1) return false;
    }
    for(int i=row-1,j=col+1;i>=0&&j<n;i--,j++){
        if(board[i][j]==1) return false;
    }
    return true;
}

void nQueenHelper(int n,int row){
    if(row==n){
        rep(i,0,n){
            rep(j,0,n) cout<<board[i][j]<<" ";
            cout<<"\n";
        }
        cout<<"\n";
        return;
    }
    rep(j,0,n){
        if(isPossible(n,row,j)){
            board[row][j]=1;
            nQueenHelper(n,row+1);
            board[row][j]==0;
        }
    }
}

int main(){
    int n;
    cin>>n;
    memset(board,0,sizeof(board));
    nQueenHelper(n,0);
}
