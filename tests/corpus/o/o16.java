import java.util.ArrayList;
import java.util.List;

class Solution {
    int[] vitri;
    List<List<String>> ketqua = new ArrayList<List<String>>();

    public List<List<String>> solveNQueens(int n) {
        vitri = new int[n+1];
        Try(1,n);
        return ketqua;
    }
    // luu ban co
    void luu(int n){
        List<String> banco = new ArrayList<String>();
        for(int i=1;i<=n;i++){
            String s = "";
            for(int j=1;j<=n;j++){
                s = s + (vitri[i]==j ? "Q" : ".");
            }
            banco.add(s);
        }
        ketqua.add(banco);
        banco.clear();
    }
    boolean kiemtra(int i,int j){
        for(int k=1;k<i;k++)
            if(vitri[k]==j || Math.abs(vitri[k]-j)==i-k) return false;
        return true;
    }
    void Try(int i,int n){
        for(int j=1;j<=n;j++){
            if(kiemtra(i,j)){
                vitri[i]=j;
                if(i==n) luu(n);
                else Try(i+1,n);
            }
        }
    }
}
