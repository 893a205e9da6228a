// The board: its queens, the attacked squares, and the lines that block this step's square.

import { CELL, MARGIN, QUEEN, box, centre, disc, element, gridViewBox, line, text } from "./drawing.js";
import { NO_SQUARE, columnOf, givenQueens, n, rowOf, steps, undoOf } from "./recording.js";

/** @param {number} square */
const centreOf = (square) => centre(rowOf(square), columnOf(square));

const everySquare = Array.from({ length: n * n }, (_, square) => square);

const chequers = everySquare
  .map((square) => box(centreOf(square), CELL, (rowOf(square) + columnOf(square)) % 2 ? "dark" : "light"))
  .join("");

const coordinates = Array.from({ length: n }, (_, index) => {
  const { x, y } = centre(index, index);
  return text({ x, y: -MARGIN / 2 }, index, "label") + text({ x: -MARGIN / 2, y }, index, "label");
}).join("");

/**
 * The queens and the attacked squares of a board.
 * @param {string} cells
 */
function pieces(cells) {
  const piece = (/** @type {number} */ square) => {
    const at = centreOf(square);
    if (cells[square] === "x") return text(at, "×", "attacked");
    if (cells[square] !== "Q") return "";
    if (givenQueens.includes(square)) return disc(at, 44, "given") + text(at, QUEEN, "queen on-disc");
    return text(at, QUEEN, "queen");
  };
  return everySquare.map(piece).join("");
}

/**
 * A board by itself, as a picture.
 * @param {string} cells
 */
export const picture = (cells) =>
  `<svg viewBox="0 0 ${n * CELL} ${n * CELL}" aria-hidden="true">${chequers}${pieces(cells)}</svg>`;

/** @param {string} cells */
export const faintQueens = (cells) => everySquare.filter((square) => cells[square] === "q");

/** @param {import("./recording.js").Frame} frame */
export function drawBoard({ step: { number, cells, square, blockers, worth }, phase }) {
  const blockingLines = blockers.map(({ queen }) => line(centreOf(queen), centreOf(square), "blocking"));
  const outline = square === NO_SQUARE ? "" : box(centreOf(square), CELL - 10, "current");
  const faint = faintQueens(cells).map((queen) => {
    const shapes = text(centreOf(queen), QUEEN, "queen faint") + box(centreOf(queen), CELL, "click-area");
    return `<g data-step="${undoOf(queen, number)}">${shapes}</g>`;
  });
  const middle = centre((n - 1) / 2, (n - 1) / 2);
  const border = phase === "solution" ? box(middle, n * CELL - 12, `recorded ${worth}`) : "";
  const layers = [chequers, coordinates, ...blockingLines, pieces(cells), outline, border, ...faint];
  element("board").innerHTML = layers.join("");
}

element("board").setAttribute("viewBox", gridViewBox(n, n));
element("given-key").hidden = givenQueens.length === 0;
element("faint-key").hidden = !steps.some((step) => step.cells.includes("q"));
