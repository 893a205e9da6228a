import java.util.*;

class Solution {
    private int n;
    private boolean[] kolom, miring1, miring2;
    private Deque<String> papan = new ArrayDeque<>();
    private List<List<String>> hasil = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        n = n;
        kolom = new boolean[n];
        miring1 = new boolean[2*n];
        miring2 = new boolean[2*n];
        cari(0);
        return hasil;
    }

    private void tandai(int b, int k, boolean v) {
        kolom[k] = v;
        miring1[b+k] = v;
        miring2[b-k+n] = v;
    }

    private void cari(int b) {
        if (b == n) {
            hasil.add(new ArrayList<>(papan));
            return;
        }
        for (int k = 0; k < n; k++) {
            if (kolom[k] || miring1[b+k] || miring2[b-k+n]) continue;
            char[] baris = new char[n];
            Arrays.fill(baris, '.');
            baris[k] = 'Q';
            papan.addLast(String.valueOf(baris));
            tandai(b, k, true);
            cari(b+1);
            tandai(b, k, false);
            papan.removeLast();
        }
    }
}
