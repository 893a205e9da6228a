//! The usual questions of an interview, and their model answers.

use super::text::{STRONG, Text};

/// The manual's page is the only copy. Each of its headings is a question.
const PAGE: &str = include_str!("../../../docs/interview.md");

pub struct Topic {
    pub question: &'static str,
    answer: &'static str,
}

pub fn all() -> Vec<Topic> {
    let sections = PAGE.split("\n## ").skip(1).filter_map(|part| part.split_once('\n'));
    sections.map(|(question, answer)| Topic { question, answer }).collect()
}

impl Topic {
    pub fn write(&self, text: &mut Text) {
        text.styled_line(STRONG, self.question).line(self.answer.replace("**", "").trim_end());
    }
}
