use std::collections::VecDeque;

#[derive(Clone, Debug, Default)]
struct Node {
    picks: Vec<usize>,
    v: u32,
    a: u32,
    b: u32,
}

fn line(c: usize, n: usize) -> String {
    let mut s = ".".repeat(c);
    s.push('q');
    s += &".".repeat(n - c);
    s
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut todo = VecDeque::new();
        todo.push_back(Node::default());
        let mut boards = vec![];

        while let Some(node) = todo.pop_front() {
            if node.picks.len() == n {
                boards.push(node.picks.iter().map(|&c| line(c, n)).collect());
                continue;
            }
            for c in 0..n {
                let bit = 1u32 << c;
                if (node.v | node.a | node.b) & bit != 0 { continue; }
                let mut child = node.clone();
                child.picks.push(c);
                child.v |= bit;
                child.a = (node.a | bit) << 1;
                child.b = (node.b | bit) >> 1;
                todo.push_back(child);
            }
        }
        boards
    }
}
