//! The tables of `material.toml`, which explains each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(serde::Deserialize)]
pub struct Material {
    pub programs: Vec<String>,
    pub pull_requests: Vec<[String; 3]>,
    pub synonyms: Vec<Vec<String>>,
    pub oddities: Vec<[String; 3]>,
    pub concerns: BTreeMap<String, String>,
}

pub static MATERIAL: LazyLock<Material> =
    LazyLock::new(|| toml::from_str(include_str!("material.toml")).expect("the tests read it"));
