//! x
use crate::judge::*;
#[derive(serde::Serialize)]
pub struct Note {
    pub id: &'static str,
    pub message: String,
    pub line: Option<usize>,
}
impl Note {
    pub fn is_criticism(&self) -> bool {
        true
    }
}
pub struct Assessment {
    pub notes: Vec<Note>,
    pub steps: Option<u64>,
    pub goal: Option<u64>,
}
impl Assessment {
    pub fn is_fast(&self) -> bool {
        true
    }
}
pub fn assess(_: &Judgement, _: &Options) -> anyhow::Result<Assessment> {
    Ok(Assessment { notes: vec![], steps: None, goal: None })
}
