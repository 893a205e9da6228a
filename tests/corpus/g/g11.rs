use std::collections::HashSet;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        fn render(p: &[i32], n: i32) -> Vec<String> {
            let mut v = Vec::new();
            for &c in p {
                let mut s = ".".repeat(n as usize);
                s.insert(c as usize, 'Q');
                v.push(s);
            }
            v
        }

        fn bt(n: i32, p: &mut Vec<i32>, hills: &mut HashSet<i32>, dales: &mut HashSet<i32>, ans: &mut Vec<Vec<String>>) {
            let r = p.len() as i32;
            if r == n {
                ans.push(render(p, n));
                return;
            }
            for c in 0..n {
                if !hills.contains(&(r + c)) && !dales.contains(&(r - c)) {
                    hills.insert(r + c);
                    dales.insert(r - c);
                    p.push(c);
                    bt(n, p, hills, dales, ans);
                    p.pop();
                    hills.remove(&(r + c));
                    dales.remove(&(r - c));
                }
            }
        }

        let mut ans = Vec::new();
        bt(n, &mut vec![], &mut HashSet::new(), &mut HashSet::new(), &mut ans);
        //dbg!(ans.len());
        ans
    }
}
