class Solution {
    int res;
    public int totalNQueens(int n) {
        res=0;
        helper("",n);
        return res;
    }
    /* path is a string of digits, eg "1302" */
    public void helper(String path,int n){
        int len=path.length();
        if(len==n){
            res+=1;
            return;
        }
        for(int d=0;d<n;d++){
            for(int i=0;i<len;i++){
                int prev=path.charAt(i)-'0';
                if(prev==d)break;
                if(prev+i==d+len)break;
                if(prev-i==d-len)break;
            }
            if(i==len){
                helper(path+d,n);
            }
        }
    }
}
