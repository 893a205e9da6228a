#include <cstdio>
int n,tot;
int a[20];
bool b[50],c[50],d[50]; //列 对角线
void shuchu(){
    tot++;
    printf("No. %d\n",tot);
    for(int i=1;i<=n;i++){
        for(int j=0;j<n;j++)
            printf("%c",a[i]==j?'Q':'.');
        printf("\n");
    }
}
void dfs(int i){
    if(i>n){shuchu();return;}
    for(int j=1;j<=n;j++){
        if(!b[j]&&!c[i+j]&&!d[i-j+n]){
            a[i]=j;
            b[j]=c[i+j]=d[i-j+n]=1;
            dfs(i+1);
            b[j]=c[i+j]=d[i-j+n]=0;
        }
    }
}
int main(){
    //freopen("queen.in","r",stdin);
    scanf("%d",&n);
    dfs(1);
    return 0;
}
