#include <iostream>
#include <vector>
using namespace std;

void display(vector<vector<int> > &arr, int n){
    for(int i=0;i<n;i++){
        for(int j=0;j<n;j++){
            cout<<(arr[i][j] ? "Q " : ". ");
        }
        cout<<endl;
    }
    cout<<endl;
}

bool canPlace(vector<vector<int> > &arr,int x,int y,int n){
    for(int k=0;k<n;k++){
        if(arr.at(x)[k]==1 || arr[k][y]==1) return false;
    }
    int row=x,col=y;
    while(row>=0 && col>=0){
        if(arr[row][col]==1){
            return false;
        }
        row--; col--;
    }
    row=x; col=y;
    while(row>=0 && col<n){
        if(arr[row][col]==1){
            return false;
        }
        row--; col++;
    }
    return true;
}

void nQueen(vector<vector<int> > &arr,int x,int n){
    if(x==n){
        display(arr,n);
    }
    for(int col=0;col<n;col++){
        if(canPlace(arr,x,col,n)){
            arr[x][col]=1;
            nQueen(arr,x+1,n);
            arr[x][col]=0; //backtracking
        }
    }
}

int main(){
    int n;
    cin>>n;
    vector<vector<int> > arr(n,vector<int>(n,0));
    nQueen(arr,0,n);
    return 0;
}
