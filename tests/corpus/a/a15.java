import java.awt.List;
import java.util.ArrayList;
import java.util.Arrays;

class Solution {

  public List<List<String>> solveNQueens(int n) {
    List<List<String>> collected = new ArrayList<>();
    bits(new int[n], 0, 0, 0, 0, collected);
    return collected;
  }

  // m = middle, l = left, r = right
  private void bits(int[] at, int depth, int m, int l, int r, List<List<String>> collected) {
    int n = at.length;
    if (depth == n) {
      collected.add(toBoard(at));
      return;
    }
    int open = ~(m | l | r) & ((1 << n) - 1);
    while (open != 0) {
      int p = Integer.lowestOneBit(open);
      open ^= p;
      at[depth] = Integer.numberOfTrailingZeros(p);
      //System.out.println(Integer.toBinaryString(p));
      bits(at, depth + 1, m | p, (l | p) << 1, (r | p) >> 1, collected);
    }
  }

  private List<String> toBoard(int[] at) {
    List<String> rows = new ArrayList<>();
    for (int a : at) {
      char[] cs = new char[at.length()];
      Arrays.fill(cs, '.');
      cs[a] = 'Q';
      rows.add(new String(cs));
    }
    return rows;
  }
}
