class Solution {
public:
    int a[20]={0},b[40]={0},c[40]={0};
    int sum=0;
    void biaoji(int i,int j,int v)
    {
        a[j]=v;
        b[i+j]=v;
        c[abs(i-j)]=v;
    }
    void dfs(int i,int n)
    {
        if(i>n){sum++;return;}
        for(int j=1;j<=n;j++)
            if(a[j]+b[i+j]+c[abs(i-j)]==0)
            {
                biaoji(i,j,1);
                dfs(i+1,n);
                biaoji(i,j,0);//hui su
            }
    }
    int totalNQueens(int n) {
        dfs(1,n);
        return sum;
    }
};
