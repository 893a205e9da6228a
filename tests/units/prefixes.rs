//! What `trace --prefix` takes.

use proptest::prelude::*;

use crate::arbitrary::seeded;
use crate::trace::parse_prefix;

proptest! {
    #![proptest_config(seeded(2_000))]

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
