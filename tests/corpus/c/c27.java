/*
 * Name:    (left out)
 * Course:  COMP 2140
 * Purpose: all placements of n queens
 */
import java.util.ArrayList;
import java.util.List;

public class Solution {

    public List<List<String>> solveNQueens(int n) {
        List<List<String>> kq = new ArrayList<>();
        Try(0, new int[n], kq);
        return kq;
    } // end solveNQueens

    private static void Try(int i, int[] hau, List<List<String>> kq) {
        int n = hau.length;
        for (int j = 0; j < n - 1; j++) {
            if (ok(hau, i, j)) {
                hau[i] = j;
                if (i == n - 1)
                    kq.add(xuat(hau));
                else
                    Try(i + 1, hau, kq);
            }
        }
    } // end Try

    private static boolean ok(int[] hau, int i, int j) {
        for (int k = 0; k < hau.length; k++) {
            if (hau[k] == j || k - hau[k] == i - j || k + hau[k] == i + j)
                return false;
        }
        return true;
    } // end ok

    private static List<String> xuat(int[] hau) {
        List<String> ds = new ArrayList<>();
        for (int h : hau) {
            String d = "";
            for (int t = 0; t < hau.length; t++)
                d = d.concat(t == h ? "Q" : ".");
            ds.add(d);
        }
        return ds;
    } // end xuat
}
