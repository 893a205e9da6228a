//! Code goes into and out of pages and notebooks without harm to the rest.

use proptest::prelude::*;

use crate::arbitrary::{seeded, texts_of};
use crate::input::Document;
use crate::input::with_plain_line_ends;

const PIECES: &[&str] =
    &["```py\n", "```", "~~~", "\n", "\r\n", "\r", "> ", "- ", "  ", "\t", "x = 1", "é", "%"];

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn unchanged_code_gives_back_the_saved_file(
        text in texts_of(PIECES),
        ending in prop::sample::select(&["py", "md"][..]),
    ) {
        let document = Document::parse(text.clone(), ending).unwrap();
        let code = document.code(|_| true);
        prop_assert_eq!(code.lines().count(), with_plain_line_ends(&text).lines().count());
        prop_assert_eq!(document.with_code(&code, &code).unwrap().saved, text);
    }

    #[test]
    fn a_notebook_keeps_its_commands_out_of_the_code(text in texts_of(PIECES)) {
        let notebook = serde_json::json!({ "cells": [{ "cell_type": "code", "source": text }, 7] });
        let document = Document::parse(notebook.to_string(), "ipynb").unwrap();
        let code = document.code(|label| label == "python");
        prop_assert!(code.lines().all(|line| !line.trim_start().starts_with("%x")));
        prop_assert_eq!(document.with_code(&code, &code).unwrap().saved, document.saved);
    }
}
