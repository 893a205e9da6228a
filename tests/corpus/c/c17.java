class Solution {
    public List<List<String>> solveNQueens(int n) {
        List<int[]> raw = new ArrayList<>();
        enumerate(new int[n], 0, new int[n], new int[2*n], new int[2*n], raw);

        List<List<String>> pretty = new ArrayList<>();
        for (int[] a : raw) {
            List<String> p = new ArrayList<>();
            for (int v : a) {
                StringBuilder str = new Stringbuilder();
                for (int t = 0; t < n; t++) {
                    str.append(t != v ? '.' : 'Q');
                }
                p.add(str.toString());
            }
            pretty.add(p);
        }
        return pretty;
    }

    private void enumerate(int[] a, int k, int[] c, int[] u, int[] d, List<int[]> raw) {
        int n = a.length;
        if (k == n) {
            raw.add(a.clone());
            // System.out.println(Arrays.toString(a));
            return;
        }
        for (int v = 0; v < n; v++) {
            if (c[v] + u[k+v] + d[n+k-v] > 0) continue;
            a[k] = v;
            c[v]++; u[k+v]++; d[n+k-v]++;
            enumerate(a, k+1, c, u, d, raw);
            c[v]--; u[k+v]--; d[n+k-v]--;
        }
    }
