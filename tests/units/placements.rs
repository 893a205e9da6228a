//! The forms in which a board is read.

use rstest::rstest;

use crate::checker::placements::{as_leetcode, characters, first_index, read};
use crate::checker::task::ONE;
use crate::checker::value::Value;

const ROWS: [&str; 4] = [".Q..", "...Q", "Q...", "..Q."];

/// The solution 1, 3, 0, 2 as lists of cells.
fn cells(queens: [&str; 4], empty: &str) -> Value {
    let cell = |is_queen, queen: &str| Value::Text(if is_queen { queen } else { empty }.into());
    let row = |(at, queen)| Value::List((0..4).map(|col| cell(col == at, queen)).collect());
    Value::List([1, 3, 0, 2].into_iter().zip(queens).map(row).collect())
}

fn rows(rows: &[&str]) -> Value {
    Value::List(rows.iter().map(|&row| Value::Text(row.into())).collect())
}

fn numbers(numbers: &[usize]) -> Value {
    Value::List(numbers.iter().map(|number| Value::Other(number.to_string())).collect())
}

fn list<const N: usize>(items: [Value; N]) -> Value {
    Value::List(items.into())
}

#[rstest]
#[case(rows(&ROWS), None)]
#[case(Value::Text(ROWS.join("\n")), Some("a board is one string"))]
#[case(rows(&Vec::from_iter(characters(&ROWS.concat()))), Some("a board is a flat list of cells"))]
#[case(numbers(&[0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0]), Some("a board is a flat list of cells"))]
#[case(numbers(&[1, 3, 0, 2]), Some("a board is a list of columns"))]
#[case(numbers(&[2, 4, 1, 3]), Some("a board is a list of columns"))]
#[case(list([[2, 0], [0, 1], [1, 3], [3, 2]].map(|pair| numbers(&pair))), Some("a board is a list of squares"))]
#[case(list(ROWS.map(|row| rows(&[row]))), Some("a row is wrapped in a list"))]
#[case(cells(["Q"; 4], "."), Some("a row is a list of cells"))]
fn each_form_is_named_and_rewritten(#[case] board: Value, #[case] form: Option<&str>) {
    assert_eq!(read(4, &board, first_index(4, &board)).unwrap().form, form);
    assert_eq!(as_leetcode(4, &list([board])), list([rows(&ROWS)]));
}

#[rstest]
#[case::one_column_and_not_one_cell(1, numbers(&[0]), &["Q"])]
#[case::one_cell_and_not_a_wrapped_row(1, list([numbers(&[1])]), &["Q"])]
#[case::two_rows_and_not_two_squares(2, list([numbers(&[0, 0]), numbers(&[0, 1])]), &["..", ".Q"])]
#[case::no_zero_and_no_n(3, numbers(&[1, 2, 2]), &[".Q.", "..Q", "..Q"])]
fn a_board_that_fits_two_forms_has_the_likelier_one(
    #[case] n: usize,
    #[case] board: Value,
    #[case] expected: &[&str],
) {
    assert_eq!(as_leetcode(n, &list([board])), list([rows(expected)]));
}

#[rstest]
#[case::too_tall(rows(&[ROWS; 4].concat()))]
#[case::too_many_columns(numbers(&[1, 3, 0, 2, 1, 3, 0, 2]))]
#[case::a_column_past_the_edge(numbers(&[1, 3, 0, 4]))]
#[case::pairs_of_text(list([["Q", "."]; 4].map(|pair| rows(&pair))))]
fn a_board_that_fits_no_form_stays_as_it_is(#[case] board: Value) {
    let answer = list([board]);
    assert_eq!(as_leetcode(4, &answer), answer);
}

#[test]
fn sixteen_rows_are_not_taken_for_sixteen_cells() {
    assert_eq!(read(4, &rows(&[ROWS; 4].concat()), 0).unwrap().height, 16);
}

#[rstest]
#[case(cells(["Q"; 4], "x"), true)]
#[case(cells(["X"; 4], "O"), true)]
#[case(cells(["1.0"; 4], "0.0"), true)]
#[case(cells(["1", "2", "3", "4"], "0"), true)]
#[case(rows(&[". Q . .", "...Q ", "Q,.,.,.", "..Q."]), true)]
#[case(cells(["Q", "q", "♛", "True"], "."), true)]
#[case(cells(["Q"; 4], "q"), false)]
#[case(cells(["1", "2", "3", "4"], "5"), false)]
#[case(cells(["x"; 4], "Q"), false)]
#[case(cells(["QQ"; 4], "."), false)]
#[case(cells(["NaN"; 4], "0"), false)]
#[case(cells(["1", "2", "3", "00"], "0"), false)]
#[case(cells(["Q", "Q", "Q", "x"], "."), false)]
#[case(rows(&[".Q.x", "...Q", "Q...", "..Q."]), false)]
#[case(rows(&[". Q..", "...Q", "Q...", "..Q."]), false)]
#[case(rows(&[".Q..", "...Q", "Q...", "..Q.", "Q..."]), false)]
fn a_board_passes_only_if_its_queens_are_beyond_doubt(#[case] board: Value, #[case] passes: bool) {
    assert_eq!((ONE.check)(4, &board).is_accepted(), passes);
}
