import java.util.ArrayList;
import java.util.List;

class Solution {

  List<List<String>> gefunden = new ArrayList<>();
  int[] damen;

  public List<List<String>> solveNQueens(int n) {
    damen = new int[n];
    setze(0);
    return gefunden;
  }

  void setze(int zeile) {
    if (zeile == damen.length) {
      gefunden.add(brett());
      return;
    }
    for (int spalte = 0; spalte < damen.length; spalte++) {
      // stops at the first earlier queen that attacks
      for (int z = 0; z < zeile; z++) {
        int abstand = Math.abs(damen[z] - spalte);
        if (abstand == 0 || abstand == zeile - z) break;
      }
      if (z == zeile) {
        damen[zeile] = spalte;
        setze(zeile + 1);
      }
    }
  }

  List<String> brett() {
    List<String> b = new ArrayList<>();
    for (int d : damen) {
      b.add(".".repeat(d) + "Q" + ".".repeat(damen.length - d - 1));
    }
    return b;
  }
}
