// bit tricks, see notes from week 12
struct Ctx {
    width: usize,
    all: u32,
    stack: Vec<u32>,
    boards: Vec<Vec<String>>,
}

fn descend(ctx: &mut Ctx, straight: u32, l: u32, r: u32) {
    if ctx.stack.len() == ctx.width {
        let w = ctx.width;
        let b = ctx
            .stack
            .iter()
            .map(|m| format!("{:0w$b}", m, w = w).replace('0', ".").replace('1', "Q"))
            .collect();
        ctx.boards.push(b);
        return;
    }
    let mut options = ctx.all & !(straight | l | r);
    while options != 0 {
        let m = 1 << options.trailing_zeros();
        options &= !m;
        ctx.stack.push(m);
        descend(ctx, straight | m, (l | m) << 1, (r | m) >> 1);
        ctx.stack.pop();
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut ctx = Ctx {
            width: n as usize,
            all: 1 << n - 1,
            stack: Vec::new(),
            boards: Vec::new(),
        };
        descend(&mut ctx, 0, 0, 0);
        ctx.boards
    }
}
