//! The patterns of a Cargo workspace's members.

use std::path::Path;

use proptest::prelude::*;

use crate::arbitrary::seeded;
use crate::practice::workspace::matches;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_name_in_a_glob_stands_for_itself(name in r"[^/\\.*?\pC]{1,8}") {
        let path = Path::new(&name).join("p");
        prop_assert!(matches(&format!("{name}/*"), &path), "{}", name);
        prop_assert!(!matches(&name, &path), "{}", name);
    }
}
