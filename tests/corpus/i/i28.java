import java.util.*;

class Solution {
    List<List<String>> res = new LinkedList<>();
    int[] array; // 下标是行, 值是列
    int max;

    public List<List<String>> solveNQueens(int n) {
        max = n;
        array = new int[n];
        check(0);
        return res;
    }

    // 放置第k个皇后
    private void check(int k) {
        if (k == max) {
            res.add(toBoard());
            return;
        }
        for (int i = 0; i < max; i++) {
            array[k] = i;
            if (judge(k)) {
                check(k + 1);
            }
        }
    }

    // 判断是否和其他皇后冲突
    private boolean judge(int k) {
        for (int i = 0; i < max; i++) {
            if (i == k) continue;
            if (array[i] == array[k] || Math.abs(k - i) == Math.abs(array[k] - array[i])) {
                return false;
            }
        }
        return true;
    }

    private List<String> toBoard() {
        // System.out.println(Arrays.toString(array));
        List<String> list = new ArrayList<>();
        for (int v : array) {
            StringBuilder sb = new StringBuilder();
            for (int j = 0; j < max; j++) sb.append(j == v ? 'q' : '.');
            list.add(sb.toString());
        }
        return list;
    }
}
