//! Splits a count into jobs. A job fixes the queens on the four edges of the board.

use crate::checker::board::{Attack, Square};

/// 2^64 over the golden ratio: its multiples spread evenly.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where the queens stand along the bottom, top, left and right edge.
type Edges = [usize; 4];

pub struct Job {
    edges: Edges,
    /// How many placements of the edge queens are this one, turned or mirrored.
    pub weight: u64,
}

/// A row without an edge queen. Bit `k` of a mask is column `k + 1`: both edge columns are taken.
#[derive(Clone, Copy)]
pub struct Row {
    /// The squares that no edge queen attacks.
    pub open: u32,
    /// How far below the next such row is.
    pub gap: u32,
}

/// One job for each class of edge placements under the square's eight symmetries, in a fixed order.
pub fn all(n: usize) -> Vec<Job> {
    let pairs = || (0..n).flat_map(|first| (0..n).map(move |second| (first, second)));
    let placements = pairs()
        .flat_map(|(bottom, top)| pairs().map(move |(left, right)| [bottom, top, left, right]));
    let job = |edges: Edges| {
        let images = images(edges, n);
        let weight = || 8 / images.iter().filter(|&&image| image == edges).count() as u64;
        // The least image has the queen nearest a corner on the bottom edge, where the search
        // ends. That leaves about a third fewer nodes than starting from her edge.
        (images.iter().all(|&image| edges <= image) && is_safe(queens(edges, n)))
            .then(|| Job { edges, weight: weight() })
    };
    let mut jobs: Vec<Job> = placements.filter_map(job).collect();
    // Neighbours cost about the same. Scattered, any stretch or stride of jobs is a fair sample,
    // which balances the parts and steadies the estimate of the time left.
    let number = |job: &Job| job.edges.iter().fold(0, |number, &place| number * 32 + place as u64);
    jobs.sort_by_key(|job| number(job).wrapping_mul(GOLDEN_RATIO));
    jobs
}

fn queens([bottom, top, left, right]: Edges, n: usize) -> [Square; 4] {
    [
        Square::new(n - 1, bottom),
        Square::new(0, top),
        Square::new(left, 0),
        Square::new(right, n - 1),
    ]
}

/// A queen in a corner is listed twice, and does not attack herself.
fn is_safe(queens: [Square; 4]) -> bool {
    queens.iter().all(|&first| {
        queens.iter().all(|&second| first == second || Attack::between(first, second).is_none())
    })
}

fn images(edges: Edges, n: usize) -> [Edges; 8] {
    let mirror = |[bottom, top, left, right]: Edges| [n - 1 - bottom, n - 1 - top, right, left];
    let transpose = |[bottom, top, left, right]: Edges| [right, left, top, bottom];
    // Two reflections by turns walk through the whole group.
    let mut image = edges;
    std::array::from_fn(|step| {
        image = if step % 2 == 0 { mirror(image) } else { transpose(image) };
        image
    })
}

impl Job {
    /// The rows left to fill, from the top.
    pub fn rows(&self, n: usize) -> Vec<Row> {
        let queens = queens(self.edges, n);
        let free: Vec<usize> =
            (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row)).collect();
        let row = |(index, &row): (usize, &usize)| {
            let is_open = |&col: &usize| {
                queens.iter().all(|&queen| Attack::between(queen, Square::new(row, col)).is_none())
            };
            let open = (1..n - 1).filter(is_open).map(|col| 1 << (col - 1)).sum();
            Row { open, gap: free.get(index + 1).map_or(0, |next| next - row) as u32 }
        };
        free.iter().enumerate().map(row).collect()
    }
}
