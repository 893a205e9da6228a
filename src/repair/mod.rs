//! x
use crate::checker::{diagnose::Diagnosis, *};
use crate::judge::*;
pub struct Suspect {
    pub line: usize,
    pub spot: std::ops::Range<usize>,
    pub message: String,
    pub cause: Option<Cause>,
    pub proven: bool,
}
pub struct Located {
    pub suspects: Vec<Suspect>,
    pub repaired: Option<String>,
    pub causes: Vec<Guess>,
    pub summary: String,
}
pub fn locate(
    _: &Judgement,
    d: &Diagnosis,
    _: &Options,
    _: &dyn Fn(usize),
) -> anyhow::Result<Located> {
    Ok(Located {
        suspects: vec![],
        repaired: None,
        causes: d.guesses.clone(),
        summary: String::new(),
    })
}
