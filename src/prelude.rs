//! What nearly every file of the command needs, so that each imports only what is its own.

pub(crate) use std::cmp::Reverse;
pub(crate) use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
pub(crate) use std::io::{Read, Write};
pub(crate) use std::path::{Path, PathBuf};
pub(crate) use std::sync::{LazyLock, Mutex};
pub(crate) use std::time::{Duration, Instant};
pub(crate) use std::{env, fmt, fs, io, ops::Range, process::Command, thread};

pub(crate) use anyhow::{Context, Result, anyhow, bail, ensure};
pub(crate) use fastrand::Rng;
pub(crate) use itertools::Itertools;
pub(crate) use serde::{Deserialize, Serialize};
pub(crate) use serde_json::json;
pub(crate) use similar::TextDiff;

// The words for boards and answers, and those for parsed code.
pub(crate) use crate::checker::*;
pub(crate) use crate::syntax::*;
