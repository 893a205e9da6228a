import java.util.*;
import java.util.stream.*;

class Solution {

    private final List<List<String>> discovered = new ArrayList<>();

    public List<List<String>> solveNQueens(int n) {
        TreeSet<Integer> spare = new TreeSet<>();
        for (int i = 0; i < n; i++) spare.add(i);
        assign(new ArrayList<>(), spare, n);
        // discovered.forEach(System.out::println);
        return new ArrayList<>();
    }

    private void assign(List<Integer> used, TreeSet<Integer> spare, int n) {
        if (spare.isEmpty()) {
            discovered.add(used.stream()
                    .map(c -> rowFor(c, n))
                    .collect(Collectors.toList()));
            return;
        }
        int r = used.size();
        for (int c : new ArrayList<>(spare)) {
            boolean clash = IntStream.range(0, r).anyMatch(i -> Math.abs(used.get(i) - c) == r - i);
            if (clash) continue;
            spare.remove(c);
            used.add(c);
            assign(used, spare, n);
            used.remove(r);
            spare.add(c);
        }
    }

    private String rowFor(int c, int n) {
        return IntStream.range(0, n).mapToObj(i -> i == c ? "Q" : ".").collect(Collectors.joining());
    }
}
