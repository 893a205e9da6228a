//! Splits a count into independent searches, one for each way to put queens on the four edges.

use crate::checker::{Attack, Square};

/// 2^64 divided by the golden ratio. Multiplying by it scatters neighbouring numbers evenly.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where the queens stand along the bottom, top, left and right edge.
type Edges = [usize; 4];

/// The queens on the four edges of the board.
pub struct Border {
    edges: Edges,
    /// How many borders this one stands for: itself, and its turns and mirror images.
    pub weight: u64,
}

/// A row without an edge queen. Bit `k` of a mask is column `k + 1`: both edge columns are taken.
#[derive(Clone, Copy)]
pub struct Row {
    /// The squares that no edge queen attacks.
    pub open: u32,
    /// The distance down to the next row without an edge queen.
    pub gap: u32,
}

/// One border for each class under the square's eight symmetries, in a fixed order.
pub fn all(n: usize) -> Vec<Border> {
    let pairs = || (0..n).flat_map(|first| (0..n).map(move |second| (first, second)));
    let placements = pairs()
        .flat_map(|(bottom, top)| pairs().map(move |(left, right)| [bottom, top, left, right]));
    let mut borders: Vec<Border> =
        placements.filter_map(|edges| Border::for_its_class(edges, n)).collect();
    // Similar borders take about equally long. Scattering them makes any share of the list a fair
    // sample, which balances the parts and steadies the estimate of the time left.
    borders.sort_by_key(|border| border.number().wrapping_mul(GOLDEN_RATIO));
    borders
}

impl Border {
    /// `None` if the queens attack each other, or if another border stands for this class.
    fn for_its_class(edges: Edges, n: usize) -> Option<Self> {
        let images = images(edges, n);
        // The least image has the queen nearest a corner on the bottom edge, where the search
        // ends. That leaves about a third fewer nodes than starting from that edge.
        let is_least = images.iter().all(|&image| edges <= image);
        if !is_least || !is_safe(queens(edges, n)) {
            return None;
        }
        let unchanged = images.iter().filter(|&&image| image == edges).count();
        Some(Self { edges, weight: (images.len() / unchanged) as u64 })
    }

    /// The four places, as the digits of one number.
    fn number(&self) -> u64 {
        self.edges.iter().fold(0, |number, &place| number * 32 + place as u64)
    }

    /// The rows left to fill, from the top.
    pub fn rows(&self, n: usize) -> Vec<Row> {
        let queens = queens(self.edges, n);
        let is_open = |square| queens.iter().all(|&queen| Attack::between(queen, square).is_none());
        let free: Vec<usize> =
            (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row)).collect();

        let mut rows = Vec::new();
        for (index, &row) in free.iter().enumerate() {
            let open_columns = (1..n - 1).filter(|&col| is_open(Square::new(row, col)));
            let open = open_columns.map(|col| 1 << (col - 1)).sum();
            let gap = free.get(index + 1).map_or(0, |next| next - row) as u32;
            rows.push(Row { open, gap });
        }
        rows
    }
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

/// The border under each of the eight symmetries.
fn images(edges: Edges, n: usize) -> [Edges; 8] {
    let mirror = |[bottom, top, left, right]: Edges| [n - 1 - bottom, n - 1 - top, right, left];
    let transpose = |[bottom, top, left, right]: Edges| [right, left, top, bottom];
    // Alternating these two reflections reaches each symmetry once.
    let mut image = edges;
    std::array::from_fn(|step| {
        image = if step % 2 == 0 { mirror(image) } else { transpose(image) };
        image
    })
}
