//! The catalogue of mistakes. Diagnosis, `trace`, repair and drills all read these entries.

use std::fmt;
use std::sync::LazyLock;

use super::board::Line::{AntiDiagonal, Column, Diagonal};
use super::search::Fault::{self, *};

const SENTENCES: &str = include_str!("catalogue.txt");

/// The parts that every backtracking search has, whatever its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Setup,
    FirstCall,
    BaseCase,
    Recording,
    Loop,
    SafetyTest,
    Placing,
    Recursion,
    Undoing,
    Result,
}

pub struct Entry {
    pub id: &'static str,
    pub mistake: &'static str,
    /// A question that leads to the mistake without giving the fix away.
    pub look_for: &'static str,
    /// Where in a program it is made, the likeliest place first.
    pub parts: &'static [Part],
    /// The way that `trace --fault` shows, with its description.
    pub shown: Option<(&'static [Fault], &'static str)>,
}

/// Makes the enum `Cause`, and a table with the id, the parts and the shown fault of each.
macro_rules! catalogue {
    ($($name:ident $id:literal [$($part:ident),*] $(shows $fault:expr)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Cause { $($name,)* }

        impl Cause {
            pub const ALL: &[Cause] = &[$(Cause::$name,)*];
        }

        const TABLE: &[Row] = &[$(($id, &[$(Part::$part,)*], &[$($fault)?]),)*];
    };
}

catalogue! {
    NoColumnCheck "no-column-check" [SafetyTest, Placing] shows Unchecked(Column);
    NoDiagonalCheck "no-diagonal-check" [SafetyTest, Placing, Recursion] shows Unchecked(Diagonal);
    NoAntiDiagonalCheck "no-anti-diagonal-check" [SafetyTest, Placing, Recursion]
        shows Unchecked(AntiDiagonal);
    AdjacentOnly "adjacent-only" [SafetyTest] shows PreviousQueenOnly;
    LeakyTest "leaky-test" [SafetyTest];
    MissingUndo "missing-undo" [Undoing, Placing] shows KeptMarker(AntiDiagonal);
    AbsDiagonal "abs-diagonal" [SafetyTest] shows AbsKey;
    StaleCell "stale-cell" [Undoing] shows KeptCell;
    LiveBoard "live-board" [Recording] shows NoCopy;
    SharedRows "shared-rows" [Setup] shows OneRowForAll;
    BaseCase "base-case" [BaseCase] shows StopsEarly;
    FirstOnly "first-only" [Recursion, Undoing, Recording] shows StopsAtFirstSolution;
    NoBoards "no-boards" [Loop, BaseCase, FirstCall] shows SkipsColumn;
    RowColMixup "row-col-mixup" [SafetyTest, Placing, Recursion, Undoing] shows RecursesOnColumn;
    RowStep "row-step" [Recursion, Loop, FirstCall] shows SkipsRow;
    MirrorMiddle "mirror-middle" [Recording, Result, Setup, Loop, FirstCall, BaseCase]
        shows MirrorsMiddle;
    KeptState "kept-state" [Setup];
    IndexRange "index-range" [Setup] shows ShortArray;
    OutputForm "output-form" [Recording, Result];
    WrongResult "wrong-result" [Result];
    OffByOne "off-by-one" [];
    WrongOperator "wrong-operator" [];
    WrongVariable "wrong-variable" [];
    WrongValue "wrong-value" [];
    WrongType "wrong-type" [];
    KeyMismatch "key-mismatch" [];
    NoPlacement "no-placement" [Placing];
    MissingReturn "missing-return" [];
    MissingCall "missing-call" [];
    EarlyExit "early-exit" [];
    Misplaced "misplaced" [];
    PassedByValue "passed-by-value" [];
    HiddenField "hidden-field" [];
    FixedSize "fixed-size" [];
    UnsignedCountdown "unsigned-countdown" [];
    EndlessLoop "endless-loop" [];
    TooSlow "too-slow" [];
    NotCode "not-code" [];
    Syntax "syntax" [];
    PythonTwo "python-2" [];
    MisplacedSelf "misplaced-self" [];
    UnknownName "unknown-name" [];
    DeclaredLate "declared-late" [];
    MissingImport "missing-import" [];
    WrongLanguage "wrong-language" [];
    MissingEntry "missing-entry" [];
}

type Row = (&'static str, &'static [Part], &'static [Fault]);

fn with_sentences(&(id, parts, faults): &Row) -> Entry {
    let mut sentences = SENTENCES.lines().skip_while(|&line| line != id).skip(1);
    let mut next = || sentences.next().expect("catalogue.txt has every cause").trim();
    let (mistake, look_for) = (next(), next());
    Entry { id, mistake, look_for, parts, shown: (!faults.is_empty()).then(|| (faults, next())) }
}

impl Cause {
    pub fn entry(self) -> &'static Entry {
        static ENTRIES: LazyLock<Vec<Entry>> =
            LazyLock::new(|| TABLE.iter().map(with_sentences).collect());
        &ENTRIES[self as usize]
    }

    pub fn id(self) -> &'static str {
        self.entry().id
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|cause| cause.id() == id)
    }

    pub fn because(self, evidence: impl Into<String>) -> Guess {
        Guess { cause: self, evidence: evidence.into(), is_proven: false }
    }
}

/// A likely cause, and the fact that points to it.
#[derive(Clone, Debug)]
pub struct Guess {
    pub cause: Cause,
    pub evidence: String,
    /// An edit for this very cause is part of a fix.
    pub is_proven: bool,
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let entry = self.cause.entry();
        writeln!(f, "Likely {}: {}.", entry.id, entry.mistake)?;
        writeln!(f, "  Evidence: {}.", self.evidence)?;
        write!(f, "  Your code: {}", entry.look_for)
    }
}
