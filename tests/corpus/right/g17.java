import java.util.*;
import java.util.stream.*;

class Solution {
    public List<List<String>> solveNQueens(int n) {
        return extend(List.of(), n)
                .map(p -> p.stream()
                        .map(c -> ".".repeat(c) + "Q" + ".".repeat(n - c - 1))
                        .collect(Collectors.toList()))
                .collect(Collectors.toList());
    }

    private Stream<List<Integer>> extend(List<Integer> prefix, int n) {
        final int row = prefix.size();
        if (row == n) return Stream.of(prefix);
        return IntStream.range(0, n)
                .filter(c -> !prefix.contains(c))
                .filter(c -> IntStream.range(0, row).noneMatch(r -> Math.abs(prefix.get(r) - c) == row - r))
                .boxed()
                .flatMap(c -> {
                    List<Integer> longer = new ArrayList<>(prefix);
                    longer.add(c);
                    return extend(longer, n);
                });
    }
}
