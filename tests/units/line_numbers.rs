//! Whatever a file holds, its lines keep their numbers on the way to the compiler.

use std::path::Path;

use proptest::prelude::*;

use crate::arbitrary::{damaged_programs, seeded};
use crate::judge::entry::choose;
use crate::judge::{Options, Submission, solutions_in, without_pasted_characters};
use crate::language::{Language, Request, Tool};
use crate::syntax::apply;

fn line_breaks(text: &str) -> usize {
    text.matches('\n').count()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_text_keeps_its_lines((id, text) in damaged_programs(), is_doubled: bool) {
        let language = Language::named(id).unwrap();
        // Two copies give the judge a namesake to remove.
        let text = text.repeat(1 + usize::from(is_doubled));
        let submission = Submission { text: &text, name: "any", language, options: &Options::default() };
        let (cleaned, _) = without_pasted_characters(submission);
        let tree = language.parse(cleaned);
        let first = solutions_in(&tree, &Options::default()).into_iter().next();
        let entry = first.map(|function| function.line.to_string());
        let options = &Options { entry, ..Options::default() };
        let Ok((tree, exercise)) = choose(Submission { text: tree.text(), options, ..submission }) else {
            return Ok(());
        };
        prop_assert_eq!(line_breaks(tree.text()), line_breaks(&text));

        let entry = exercise.entry;
        let tool = Tool {
            path: "tool".into(),
            version: [0, 0],
            prefixes: vec![],
            is_alternative: false,
            lacks_checks: false,
        };
        let recipe = (language.toolchain.recipe)(&Request {
            tool: &tool,
            scratch: Path::new("scratch"),
            prepared: None,
            tree: &tree,
            entry: entry.as_ref(),
            build: Options::default().usual_build(),
        });
        let inside = recipe.changes.into_iter().filter(|change| change.span.start < tree.text().len());
        prop_assert_eq!(line_breaks(&apply(tree.text(), inside)), line_breaks(&text));
    }
}
