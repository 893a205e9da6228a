use std::io;

struct Puzzle {
    n: i32,
    queens: Vec<i32>,
    printed: usize,
}

impl Puzzle {
    fn legal(&self, col: i32) -> bool {
        let row = self.queens.len() as i32;
        self.queens
            .iter()
            .enumerate()
            .all(|(r, &c)| c != col && (c - col).abs() != row - r as i32)
    }

    fn run(&mut self) {
        if self.queens.len() as i32 == self.n {
            if self.printed > 0 {
                println!();
            }
            for &q in &self.queens {
                let line: String = (0..self.n).map(|c| if c == q { 'Q' } else { '.' }).collect();
                println!("{}", line);
            }
            self.printed += 1;
            return;
        }
        for col in 0..self.n {
            if self.legal(col) {
                self.queens.push(col);
                self.run();
                self.queens.pop();
            }
        }
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_line(&mut text).expect("could not read");
    let n: i32 = text.parse().unwrap();
    let mut p = Puzzle { n, queens: Vec::new(), printed: 0 };
    p.run();
}
