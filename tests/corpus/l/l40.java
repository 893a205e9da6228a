class Solution {
    List<List<String>> big = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        putInRow(new int[n], 0);
        return big;
    }

    void putInRow(int arr[], int idx){
        if(idx == arr.length){
            List<String> small = new ArrayList<>();
            for(int e : arr){
                char ch[] = new char[arr.length];
                Arrays.fill(ch, '.');
                ch[e] = 'Q';
                small.add(ch.toString());
            }
            big.add(small);
            return;
        }
        outer:
        for(int v = 0; v < arr.length; v++){
            for(int p = idx-1, d = 1; p >= 0; p--, d++){
                if(arr[p] == v || arr[p] == v-d || arr[p] == v+d) continue outer;
            }
            arr[idx] = v;
            putInRow(arr, idx+1);
        }
    }
}
