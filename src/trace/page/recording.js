// The search as `recording.rs` wrote it down. No script on this page knows how queens attack.

/**
 * A square is its number in reading order, and a board is a string with a character for each square.
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {"start" | "reject" | "place" | "undo" | "solution" | "crash" | "end" | "cut"} kind
 * @property {number} square The square that the step is about, or NO_SQUARE.
 * @property {string} recorded The board that the step records, if any.
 * @property {"new" | "repeated" | "invalid" | ""} worth What that board is.
 * @property {{line: number, queen: number, words: string}[]} blockers
 * @property {string} cells The board after the step: `Q` is a queen, `q` what is left of one, and `x` is attacked.
 * @property {number[]} path The queens that the open calls have placed.
 * @property {string[]} values One for each variable.
 * @property {number[]} lines The line that takes the step, and then the others that run for it.
 *
 * @typedef {{cells: string, square: ?number, line: number, values: ?string[]}} Aside
 * @typedef {{step: Step, phase: Step["kind"] | "recurse" | "aside"}} Frame
 */

/**
 * @type {{
 *   n: number, title: string, totals: string, remark: ?string, variables: string[],
 *   firstWrong: ?{number: number, explanation: string, after?: ?Aside},
 *   code?: {lines: string[], idle: number[]},
 *   steps: number[][], table: any[],
 * }}
 */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** Only the page of a learner's own file has `code`. */
export const { n, title, totals, remark, variables, firstWrong, code } = data;
export const NO_SQUARE = -1;

/** @param {number[]} places */
const lookUp = (places) => places.map((place) => data.table[place]);

/** @type {Step[]} */
export const steps = data.steps.map((places, number) => {
  const [kind, cells, path, values, lines, subject, reasons] = lookUp(places);
  const square = typeof subject === "number" ? subject : NO_SQUARE;
  const [recorded, worth] = kind === "solution" ? subject : ["", ""];
  const blockers = lookUp(reasons).map(([line, queen, words]) => ({ line, queen, words }));
  return { number, kind, square, recorded, worth, blockers, cells, path, values: lookUp(values), lines };
});

export const givenQueens = steps[0].path;
export const solutions = steps.filter((step) => step.kind === "solution");

/** @type {Frame[]} */
export const frames = [];
for (const step of steps) {
  frames.push({ step, phase: step.kind });
  // The model's placement gets a second frame, so that the recursion that follows it is seen too.
  if (step.kind === "place" && !code) frames.push({ step, phase: "recurse" });
  // What a search fails to do is no step of it, and is shown after the last one before.
  if (step.number === firstWrong?.number && firstWrong.after) {
    const { cells, square, line, values } = firstWrong.after;
    const aside = { ...step, cells, square: square ?? NO_SQUARE, blockers: [], lines: [line] };
    frames.push({ step: { ...aside, values: values ?? step.values }, phase: "aside" });
  }
}

/** @param {number} number */
export const frameOfStep = (number) => frames.findIndex(({ step }) => step.number === number);

/** It is -1 if no step is wrong. */
export const wrongFrame = firstWrong ? frameOfStep(firstWrong.number) + (firstWrong.after ? 1 : 0) : -1;

/**
 * The step that took back the queen on a square, the last time before this one.
 * @param {number} square @param {number} number
 */
export const undoOf = (square, number) =>
  steps.slice(0, number + 1).findLast((step) => step.kind === "undo" && step.square === square)?.number;

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / n);
/** @param {number} square */
export const columnOf = (square) => square % n;
/** @param {number} square */
export const nameOf = (square) => `(${rowOf(square)}, ${columnOf(square)})`;
