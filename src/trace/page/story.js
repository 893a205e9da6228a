// A step in words: its number, its phase, its sentence, and what is wrong with it.

import { faintQueens, picture } from "./board.js";
import { element, withText } from "./drawing.js";
import { code, firstWrong, frames, givenQueens, n, nameOf, remark } from "./recording.js";
import { solutions, steps, totals, undoOf, wrongFrame } from "./recording.js";

/**
 * @typedef {import("./recording.js").Frame} Frame
 * @typedef {import("./recording.js").Step} Step
 */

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

/** A board as a sentence quotes it: its rows with spaces between them, or as a list of strings. */
const QUOTED_BOARD = String.raw`\[?["']?[.Q]{${n}}(?:["']?,? ["']?[.Q]{${n}}){${n - 1}}["']?\]?`;
/** Or as the value of a variable, which is a list of lists of cells. */
const GRID = String.raw`(?<== )[\[{]{2}["']?[.Q](?:[\]}"', \[{]+[.Q]){${n * n - 1}}["']?[\]}]{2}`;
const SQUARE = String.raw`\(\d+, \d+\)`;
const PIECE = new RegExp(`(${n > 1 ? QUOTED_BOARD : GRID}|${GRID}|${SQUARE}|\`[^\`]+\`)`);

/** @param {Step} step */
function sentenceForBoard({ number, worth }) {
  const board = `board ${solutions.findIndex((solution) => solution.number === number) + 1}`;
  const verdict = { new: "It is a new solution", repeated: "It was recorded before", invalid: "It is no solution" };
  const start = steps[number - 1].kind === "solution" ? "Its mirror image is" : "The base case is met. This is";
  return `${start} ${board}. ${verdict[worth || "new"]}.`;
}

/** @param {Frame} frame */
function sentenceFor({ step, phase }) {
  const square = nameOf(step.square);
  const reasons = step.blockers.map((blocker) => blocker.words);
  const attackers = `${reasons.join(" and ")} ${reasons.length > 1 ? "attack" : "attacks"} it`;
  const leftOver = step.cells[step.square] === "q" ? " Something of her is left behind." : "";
  switch (phase) {
    case "start":
      if (givenQueens.length === 0) return "The search is about to start.";
      return `The search starts below the given queens: ${givenQueens.map(nameOf).join(" ")}.`;
    case "reject":
      if (!code) return `Check ${square}: ${reasons.join(", ")}.`;
      return `${square} is turned down${reasons.length > 0 ? `: ${attackers}` : ", though no queen attacks it"}.`;
    case "place":
      if (!code) return `${square} passes the check. Place a queen, and add its three keys.`;
      return `The search goes on with a queen on ${square}${reasons.length > 0 ? `, though ${attackers}` : ""}.`;
    case "recurse":
      return `Recurse below ${square}.`;
    case "undo":
      if (!code) return `Everything below ${square} has been tried. Undo that queen.${leftOver}`;
      return `The search is done with the queen on ${square}.${leftOver}`;
    case "solution":
      return sentenceForBoard(step);
    case "crash":
      return `Check ${square}: its index is out of range, and the program crashes.`;
    case "end":
      return `The search is over. ${totals}`;
    case "cut":
      return `The page ends here, but this search goes on. ${totals}`;
    case "aside":
      return "";
  }
}

/** @param {Frame} frame @param {boolean} isWrong */
function positionOf({ step: { number, lines }, phase }, isWrong) {
  const line = code && number > 0 ? `, on line ${lines[0]}` : "";
  if (phase === "aside") return `The wrong step is on line ${lines[0]}${number > 0 ? `, after step ${number}` : ""}.`;
  if (isWrong) return `Step ${number}${line && `${line},`} is the ${code ? "" : "first "}wrong step.`;
  if (number > stepCount) return `The end, after step ${stepCount}.`;
  return `Step ${number} of ${stepCount}${line}.`;
}

/**
 * A board is drawn, code is set apart, and no line breaks inside a name such as (1, 2).
 * @param {string} words
 */
const typeset = (words) =>
  words.split(PIECE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("`")) return withText("code", piece.slice(1, -1));
    if (piece.startsWith("(")) return withText("span", piece);
    const figure = withText("figure", "");
    figure.innerHTML = picture(piece.replaceAll(/[^.Q]/g, ""));
    figure.title = piece;
    return figure;
  });

/**
 * A button that goes to the undo which has left behind what this step suffers from.
 * @param {Step} step
 */
function wayToUndo({ cells, blockers, number }) {
  const blocking = blockers.map(({ queen }) => queen);
  const queen = faintQueens(cells).find((faint) => blocking.length === 0 || blocking.includes(faint));
  if (queen === undefined) return [];
  const undo = undoOf(queen, number);
  const button = withText("button", "");
  button.append(...typeset(`Go to step ${undo}, which should have removed ${nameOf(queen)}`));
  button.dataset.step = String(undo);
  return [button];
}

/** @param {Frame} frame */
export function tellStory(frame) {
  const isWrong = frame === frames[wrongFrame];
  element("position").textContent = positionOf(frame, isWrong);
  element("story").classList.toggle("wrong", isWrong);
  // The explanation of a wrong step says all that its sentence would.
  const words = isWrong && firstWrong ? firstWrong.explanation : sentenceFor(frame);
  element("sentence").replaceChildren(...typeset(words), ...(isWrong ? wayToUndo(frame.step) : []));

  for (const item of element("phases").children) {
    item.setAttribute("aria-current", item.textContent === PHASE_NAMES[frame.phase] ? "step" : "false");
  }
}

element("remark").textContent = remark;
