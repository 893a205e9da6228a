//! Right answers pass in every layout, and spoilt ones in none.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::checker::board::solutions;
use crate::checker::task::{BOARDS, ONE, TASKS, Task};
use crate::input::printed::{likely_n, read, task_of};

type Layout = fn(&[usize]) -> String;

const LAYOUTS: [Layout; 20] = [
    |board| grid(board, "Q", ".", "", |_, row| row),
    |board| grid(board, "1", "0", "", |_, row| row),
    |board| grid(board, "1", "0", " ", |_, row| row + "\n"),
    |board| grid(board, "Q", "-", "\t", |_, row| row),
    |board| grid(board, "Q", "x", "", |_, row| row),
    |board| grid(board, "X", "_", " ", |_, row| row),
    |board| grid(board, "\u{1b}[1;31m♛\u{1b}[0m", "*", " ", |_, row| row),
    |board| grid(board, "[Q]", "[ ]", "", |_, row| row),
    |board| grid(board, " Q ", "   ", "|", |_, row| format!("|{row}|\n+---+---+")),
    |board| grid(board, "1", "0", " ", |index, row| format!("{index} {row}")),
    |board| grid(board, "Q", ".", " ", |index, row| format!("Row {index}: {row}")),
    |board| grid(board, "'Q'", "' '", ", ", |_, row| format!("[{row}]")),
    |board| format!("[{}]", grid(board, "1.", "0.", " ", |_, row| format!(" [{row}]"))),
    |board| format!("[{}]", grid(board, "True", "False", ", ", |_, row| format!("[{row}],"))),
    |board| format!("[\n{}\n]", grid(board, "Q", ".", "", |_, row| format!("  '{row}',"))),
    |board| format!("[{}]", each(board, ", ", |_, col| col.to_string())),
    |board| each(board, " ", |_, col| (col + 1).to_string()),
    |board| format!("[\n{}\n]", each(board, ",\n", |_, col| col.to_string())),
    |board| each(board, " ", |row, col| format!("({row}, {col})")),
    |board| {
        each(board, "\n", |row, col| format!("Queen {0} at row {0}, column {1}", row + 1, col + 1))
    },
];
const PROMPTS: [&str; 4] = ["", "Enter n: ", "How many queens? ", "N-Queens solver\n=====\n"];
const HEADINGS: [&str; 6] = ["", "\n", "Solution %:\n", "--- Board #% ---\n", "-----\n", "%.\n"];
const FOOTERS: [&str; 4] = ["", "Time: 0.0101 s", "Steps: 1302\n", "Done in 100 ms."];

fn each(board: &[usize], between: &str, queen: impl Fn(usize, usize) -> String) -> String {
    board.iter().enumerate().map(|(row, &col)| queen(row, col)).collect::<Vec<_>>().join(between)
}

fn grid(
    board: &[usize],
    queen: &str,
    empty: &str,
    between: &str,
    line: fn(usize, String) -> String,
) -> String {
    each(board, "\n", |row, col| {
        let mut cells = vec![empty; board.len()];
        cells[col] = queen;
        line(row, cells.join(between))
    })
}

fn columns_of_solutions(n: usize) -> Vec<Vec<usize>> {
    solutions(n).map(|board| board.queens().map(|queen| queen.col).collect()).collect()
}

fn is_accepted(text: &str, n: usize, task: &Task) -> bool {
    read(text, n, task).is_ok_and(|printed| (task.check)(n, &printed.answer).is_accepted())
}

proptest! {
    #![proptest_config(crate::arbitrary::seeded(120))]

    #[test]
    fn only_right_answers_pass_in_any_layout(
        n in 1..=7_usize,
        layout in select(&LAYOUTS[..]),
        (prompt, heading, footer) in (select(&PROMPTS[..]), select(&HEADINGS[..]), select(&FOOTERS[..])),
        [board, row, step] in any::<[Index; 3]>(),
    ) {
        let print = |boards: &[Vec<usize>]| {
            let numbered = boards.iter().zip(1..).map(|(board, number)| {
                heading.replace('%', &format!("{number}")) + &layout(board) + "\n"
            });
            format!("{prompt}{}{footer}", numbered.collect::<String>())
        };
        let mut boards = columns_of_solutions(n);
        let text = print(&boards);
        prop_assert!(is_accepted(&text, n, &BOARDS), "{text}");
        if n >= 4 {
            let board = board.index(boards.len());
            prop_assert_eq!(likely_n(&text), Some(n), "{}", text);
            prop_assert!(task_of(&text, n) == Some(&BOARDS), "{text}");
            let single = print(&boards[board..=board]);
            prop_assert!(is_accepted(&single, n, &ONE) && task_of(&single, n) == Some(&ONE), "{single}");

            let repeated = print(&[&boards[..], &boards[board..=board]].concat());
            let mut moved = boards.remove(board);
            let dropped = print(&boards);
            let col = &mut moved[row.index(n)];
            *col = (*col + 1 + step.index(n - 1)) % n;
            boards.insert(board, moved.clone());
            let extra = print(&[columns_of_solutions(n), vec![moved.clone()]].concat());
            for wrong in [repeated, dropped, print(&boards), extra] {
                prop_assert!(!is_accepted(&wrong, n, &BOARDS), "{wrong}");
            }
            prop_assert!(!is_accepted(&print(&[moved]), n, &ONE));
        }
    }

    #[test]
    fn arbitrary_text_never_panics(
        text in r#"([\[\](){}"'“,:=|Qx. \n\n0-4♛é_-]|\x1b\[|row |Total |9223372036854775807|\PC){0,40}"#,
        n in 1..=5_usize,
    ) {
        task_of(&text, n);
        prop_assert_ne!(likely_n(&text), Some(0));
        for task in TASKS {
            is_accepted(&text, n, task);
        }
    }
}
