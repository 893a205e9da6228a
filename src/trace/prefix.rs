//! The queens that `--prefix` gives.

use anyhow::{Context, Result, bail, ensure};

use crate::checker::{Attack, Square};

/// Reads the columns of the top rows, such as `0,2`, and checks that a search could reach them.
pub fn parse_prefix(text: &str, n: usize) -> Result<Vec<usize>> {
    let numbers = text.split([',', ' ', '[', ']']).filter(|number| !number.is_empty());
    let mut queens: Vec<Square> = Vec::new();
    for (row, number) in numbers.enumerate() {
        ensure!(row < n, "the prefix has more queens than the board has rows ({n})");
        let col = number.parse().ok().filter(|&col| col < n);
        let col = col.with_context(|| {
            format!("the prefix has {number:?}, but columns are 0 to {}", n - 1)
        })?;
        let queen = Square::new(row, col);
        if let Some(attack) = queens.iter().find_map(|&earlier| Attack::between(earlier, queen)) {
            bail!("the prefix is illegal: {attack}");
        }
        queens.push(queen);
    }
    Ok(queens.iter().map(|queen| queen.col).collect())
}
