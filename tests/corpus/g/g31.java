import java.util.*;

class Solution {
    class Queen {
        int x, y;
        Queen(int x, int y) { this.x = x; this.y = y; }

        boolean hits(Queen o) {
            if (x == o.x || y == o.y) return true;
            int slope = (o.y - y) / (o.x - x);
            return slope == 1 || slope == -1;
        }
        public String toString() { return "(" + x + "," + y + ")"; }
    }

    Stack<Queen> st = new Stack<>();
    List<List<String>> ans = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        run(0, n);
        return ans;
    }

    void run(int x, int n) {
        if (st.size() == n) {
            System.out.println("got " + st);
            ans.add(format(n));
            return;
        }
        outer:
        for (int y = 0; y < n; y++) {
            Queen nw = new Queen(x, y);
            for (Queen q : st)
                if (q.hits(nw)) continue outer;
            st.push(nw);
            run(x + 1, n);
            st.pop();
        }
    }

    List<String> format(int n) {
        List<String> rows = new ArrayList<>();
        for (Queen q : st) {
            StringBuilder sb = new StringBuilder();
        }
        return rows;
    }
}
