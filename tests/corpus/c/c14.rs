impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut order: Vec<usize> = (0..n).collect();
        let mut good = Vec::new();
        Self::heap(n, &mut order, &mut good);
        good
    }

    // Heap's algorithm
    fn heap(k: usize, order: &mut Vec<usize>, good: &mut Vec<Vec<String>>) {
        if k <= 1 {
            if Self::calm(order) {
                let n = order.len();
                good.push(order.iter().map(|&c| format!("{}Q{}", ".".repeat(c), ".".repeat(n - c - 1))).collect());
            }
            return;
        }
        for i in 0..k - 1 {
            Self::heap(k - 1, order, good);
            if k % 2 == 0 { order.swap(i, k - 1) } else { order.swap(0, k - 1) }
        }
        Self::heap(k - 1, order, good);
    }

    fn calm(order: &[usize]) -> bool {
        for a in 0..order.len() {
            for b in 0..a {
                if order[a].abs_diff(order[b]) == a - b {
                    return false;
                }
            }
        }
        true
    }
}

running 1 test
test tests::four ... ok
