use std::collections::HashSet;

# Systems programming, exercise 4

#[derive(Default)]
struct State {
    cols: HashSet<i32>,
    sums: HashSet<i32>,
    diffs: HashSet<i32>,
    picks: Vec<i32>,
    done: Vec<Vec<String>>,
}

fn line(at: i32, n: i32) -> String {
    (0..n).map(|i| if i == at { 'Q' } else { '.' }).collect()
}

fn visit(st: &mut State, y: i32, n: i32) {
    if y == n {
        let b = st.picks.iter().map(|&p| line(p, n)).collect();
        st.done.push(b);
        return;
    }
    for x in 0..n {
        if st.cols.contains(&x) || st.sums.contains(&(x + y)) || st.diffs.contains(&(x - y)) {
            continue;
        }
        st.cols.insert(x);
        st.sums.insert(x + y);
        st.diffs.insert(x - y);
        st.picks.push(x);
        visit(st, y + 1, n);
        st.picks.pop();
        st.cols.remove(&x);
        st.sums.remove(&(x + y));
        st.diffs.remove(&(x - y));
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let st = State::default();
        visit(&mut st, 0, n);
        st.done
    }
}
