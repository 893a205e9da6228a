// A step in words: its number, its phase, its sentence, the three sets, and what is wrong with it.

import { element } from "./drawing.js";
import { firstWrong, givenQueens, hasFault, nameOf, steps, totals } from "./recording.js";

/** @typedef {import("./recording.js").Frame} Frame */

/** The start and the end are not steps of the search. */
const stepCount = steps.length - 2;

/** @type {Partial<Record<Frame["phase"], string>>} */
const PHASE_NAMES = {
  reject: "check",
  crash: "check",
  place: "place",
  recurse: "recurse",
  solution: "recurse",
  undo: "undo",
};

/** @param {Frame} frame */
function sentenceFor({ step, phase }) {
  const square = nameOf(step.square);
  switch (phase) {
    case "start":
      if (givenQueens.length === 0) return "The search is about to start.";
      return `The search starts below the given queens: ${givenQueens.map(nameOf).join(" ")}.`;
    case "reject":
      return `Check ${square}: ${step.blockers.map((blocker) => blocker.sentence).join(", ")}.`;
    case "place":
      return `${square} passes the check. Place a queen, and add its three keys.`;
    case "recurse":
      return `Recurse below ${square}.`;
    case "undo":
      return `Everything below ${square} has been tried. Undo it.`;
    case "solution":
      return "The base case is met. Record the board.";
    case "crash":
      return `Check ${square}: its index is out of range, and the program crashes.`;
    case "end":
      return `The search is over. ${totals}`;
    case "cut":
      return `The page ends here, but this search goes on. ${totals}`;
  }
}

/** @param {number} number */
function positionOf(number) {
  if (number === firstWrong?.number) return `Step ${number} is the first wrong step.`;
  if (number > stepCount) return `The end, after step ${stepCount}.`;
  return `Step ${number} of ${stepCount}.`;
}

/** @param {number} number */
function remarkOnFault(number) {
  if (!hasFault) return "";
  if (!firstWrong) return "Here this mistake changes no step. Try another n.";
  return number === firstWrong.number ? firstWrong.explanation.join("\n") : "";
}

/**
 * A name such as (1, 2) is hard to read when the line breaks inside it.
 * @param {string} words
 */
const withUnbrokenSquares = (words) => words.replaceAll(/\(\d, \d\)/g, '<span class="unbroken">$&</span>');

/** @param {Frame} frame */
export function tellStory(frame) {
  const { number, sets, blockers } = frame.step;
  element("position").textContent = positionOf(number);
  element("position").classList.toggle("wrong", number === firstWrong?.number);
  element("sentence").innerHTML = withUnbrokenSquares(sentenceFor(frame));
  element("fault").innerHTML = withUnbrokenSquares(remarkOnFault(number));

  for (const item of element("phases").children) {
    item.setAttribute("aria-current", item.textContent === PHASE_NAMES[frame.phase] ? "step" : "false");
  }
  element("sets").querySelectorAll("dd").forEach((set, line) => {
    set.textContent = sets[line];
    set.classList.toggle("blocking", blockers.some((blocker) => blocker.line === line));
  });
}
