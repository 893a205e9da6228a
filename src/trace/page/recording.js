// The search as `recording.rs` wrote it down. No script on this page knows how queens attack.

/**
 * A square is its number in reading order, and a board is a string with a character for each square.
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {"start" | "reject" | "place" | "undo" | "solution" | "crash" | "end" | "cut"} kind
 * @property {number} square The square that the step is about, or NO_SQUARE.
 * @property {string} recorded The board that the step records, if any.
 * @property {{line: number, queen: number, sentence: string}[]} blockers
 * @property {string} cells The board after the step: `Q` is a queen, and `x` is attacked.
 * @property {number[]} path The queens that the open calls have placed.
 * @property {string[]} sets
 *
 * @typedef {{step: Step, phase: Step["kind"] | "recurse"}} Frame
 */

/**
 * @type {{
 *   n: number, title: string, totals: string, hasFault: boolean,
 *   firstWrong: ?{number: number, explanation: string[]},
 *   steps: [kind: Step["kind"], state: number, subject?: number | string, reasons?: number[]][],
 *   states: [cells: string, path: number[], sets: string[]][],
 *   reasons: [line: number, queen: number, sentence: string][],
 * }}
 */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const { n, title, totals, hasFault, firstWrong } = data;
export const NO_SQUARE = -1;

const reasons = data.reasons.map(([line, queen, sentence]) => ({ line, queen, sentence }));

/** @type {Step[]} */
export const steps = data.steps.map(([kind, state, subject, blockedBy = []], number) => {
  const [cells, path, sets] = data.states[state];
  const square = typeof subject === "number" ? subject : NO_SQUARE;
  const recorded = typeof subject === "string" ? subject : "";
  return { number, kind, square, recorded, blockers: blockedBy.map((index) => reasons[index]), cells, path, sets };
});

export const givenQueens = steps[0].path;
export const solutions = steps.filter((step) => step.kind === "solution");

/**
 * A placement gets a second frame, so that the recursion that follows it is seen too.
 * @type {Frame[]}
 */
export const frames = [];
for (const step of steps) {
  frames.push({ step, phase: step.kind });
  if (step.kind === "place") frames.push({ step, phase: "recurse" });
}

/** @param {number} square */
export const rowOf = (square) => Math.floor(square / n);
/** @param {number} square */
export const columnOf = (square) => square % n;
/** @param {number} square */
export const nameOf = (square) => `(${rowOf(square)}, ${columnOf(square)})`;
