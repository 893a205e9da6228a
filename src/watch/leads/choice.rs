//! The leads in the loop that tries squares.

use super::plain_statements;
use crate::syntax::{Kind, Node, regex};
use crate::watch::flow::settings_in;
use crate::watch::outline::{Choice, Outline};
use crate::watch::step::WrongStep;

pub const GOES_ON: &str = "this says where the search goes on";

/// `call` is what led to a position in which no square was tried.
pub fn suspect_loop(step: &mut WrongStep, outline: &Outline, choice: &Choice, call: Option<Node>) {
    let looping = choice.looping;
    let bounds = looping.iterable().or(looping.condition()).unwrap_or(looping);
    step.suspect([looping], "this loop chooses the squares to try");
    step.suspect(call, GOES_ON);
    step.suspect(choice.moves(), "this moves the loop's own square");
    step.suspect(settings_in(outline.function, bounds), "this sets what the loop reads");
    step.suspect(outline.anatomy.origins_of(bounds), "this sets what the loop reads");
}

/// The code that picks the squares before the loop gets them: masks, or a list of free ones.
pub fn suspect_sieve(step: &mut WrongStep, outline: &Outline) {
    let Outline { anatomy, function, take, ref choice, .. } = *outline;
    if let Some(mask) = choice.mask() {
        let shifts = anatomy.workings_of(take).into_iter().filter(shifts_bits);
        step.suspect(shifts.chain([take]), "this works out the masks of the next level");
        step.suspect(
            settings_in(function, mask).first().copied(),
            "this works out the free squares",
        );
    }
    let Some(source) = choice.looping.iterable().filter(|_| choice.is_sifted()) else { return };
    let settings = settings_in(function, source);
    let helpers = settings.iter().chain([&source]).flat_map(|&code| anatomy.helpers_of(code));
    let sifts = |one: &Node| one.is(Kind::If) || (one.is(Kind::Call) && one.receiver().is_some());
    let sifting = helpers.flat_map(|helper| helper.descendants().rev()).filter(sifts);
    step.suspect(sifting.chain(settings.clone()).take(3), "this picks the squares for the loop");
}

pub(super) fn shifts_bits(code: &Node) -> bool {
    regex("<<|>>").is_match(code.text())
}

/// In a search without recursion, the jumps that end all of it.
pub fn suspect_early_end(step: &mut WrongStep, outline: &Outline) {
    let mut ends: Vec<Node> = whole_loop(outline).into_iter().flat_map(Node::descendants).collect();
    ends.retain(|one| matches!(one.kind(), Kind::Break | Kind::Return));
    ends.retain(|&one| !outline.choice.looping.contains(one));
    step.suspect(ends, "this ends the search while boards are still waiting");
}

/// In a search without recursion, the branch that goes back to an earlier queen.
pub fn suspect_step_back(step: &mut WrongStep, outline: &Outline) {
    let goes_back = regex(r"--|-=\s*1|\bpop");
    for block in whole_loop(outline).into_iter().flat_map(|one| one.all(Kind::Block).skip(1)) {
        let mut own: Vec<Node> = plain_statements(block).collect();
        own.retain(|one| one.parent() == Some(block) && one.is(Kind::Statement));
        if own.iter().any(|one| goes_back.is_match(one.text())) {
            step.suspect(own, "after this, the search must try the next square");
        }
    }
}

fn whole_loop<'t>(outline: &Outline<'t>) -> Option<Node<'t>> {
    let loops = outline.take.ancestors().filter(|outer| outer.is_loop());
    loops.last().filter(|_| !outline.is_recursive())
}
