//! Line breaks that the Python parser cannot cope with. It is shown spaces in their place.

use crate::prelude::*;

/// At each comment the parser looks ahead over all that follow, so a long run takes its square.
const LONGEST_RUN_OF_COMMENTS: usize = 100;
/// A comment, a string, a bracket, or a line break with the next line's indentation.
const TOKEN: &str = r#"(?x) \#.* | "{3}(?s:.*?)"{3} | '{3}(?s:.*?)'{3}
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | [(\[{}\])] | \n[\ \t]*"#;

pub fn for_parser(text: &str) -> String {
    apply(text, [between_comments(text), before_dedented_continuations(text)].concat())
}

fn between_comments(text: &str) -> Vec<Change> {
    let (mut changes, mut run, mut start) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n') {
        let is_comment = line.trim_start().starts_with('#');
        let goes_on = is_comment || line.trim().is_empty();
        if goes_on && run > LONGEST_RUN_OF_COMMENTS {
            changes.push(Change::replace(start - 1..start, " "));
        }
        run = if goes_on { run + usize::from(is_comment) } else { 0 };
        start += line.len();
    }
    changes
}

/// Inside brackets Python allows any indentation, but the parser ends the block at a smaller one.
fn before_dedented_continuations(text: &str) -> Vec<Change> {
    let (mut changes, mut pending) = (Vec::new(), Vec::new());
    let (mut depth, mut indentation, mut comment) = (0_usize, 0, None);
    for token in regex(TOKEN).find_iter(text) {
        match token.as_str().as_bytes()[0] {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.saturating_sub(1),
            b'\n' if depth == 0 => indentation = token.len(),
            b'\n' if token.len() < indentation => {
                // A comment would swallow the line that is joined to it.
                let span = comment.unwrap_or(token.start())..token.start() + 1;
                pending.push(Change::replace(span.clone(), " ".repeat(span.len())));
            }
            _ => {}
        }
        comment = token.as_str().starts_with('#').then_some(token.start());
        // A bracket that is never closed is a mistake, which has to stay in sight.
        if depth == 0 {
            changes.append(&mut pending);
        }
    }
    changes
}
