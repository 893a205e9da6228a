//! The queens that `--prefix` gives.

use anyhow::{Context, Result, bail, ensure};

use crate::checker::board::{Attack, Square};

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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::parse_prefix;

    proptest! {
        #![proptest_config(crate::input::seeded(2_000))]

        #[test]
        fn any_text_is_a_safe_prefix_or_an_error(text in r"([0-5],){0,6}([-, \[\]é3]|9{23}){0,2}") {
            let columns = parse_prefix(&text, 5).unwrap_or_default();
            for (row, &col) in columns.iter().enumerate() {
                prop_assert!(row < 5 && col < 5);
                for (above, &other) in columns[..row].iter().enumerate() {
                    prop_assert!(col != other && col.abs_diff(other) != row - above);
                }
            }
        }
    }
}
