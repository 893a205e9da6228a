// The board: its queens, the attacked squares, and the lines that block this step's square.

import { CELL, MARGIN, QUEEN, box, centre, disc, element, gridViewBox, line, text } from "./drawing.js";
import { NO_SQUARE, columnOf, givenQueens, n, rowOf } from "./recording.js";

/** @param {number} square */
const centreOf = (square) => centre(rowOf(square), columnOf(square));

const everySquare = Array.from({ length: n * n }, (_, square) => square);

export const chequers = everySquare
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
export function pieces(cells) {
  const piece = (/** @type {number} */ square) => {
    const at = centreOf(square);
    if (cells[square] === "x") return text(at, "×", "attacked");
    if (cells[square] !== "Q") return "";
    if (givenQueens.includes(square)) return disc(at, 44, "given") + text(at, QUEEN, "queen on-disc");
    return text(at, QUEEN, "queen");
  };
  return everySquare.map(piece).join("");
}

/** @param {import("./recording.js").Step} step */
export function drawBoard({ cells, square, blockers }) {
  const blockingLines = blockers.map(({ queen }) => line(centreOf(queen), centreOf(square), "blocking"));
  const outline = square === NO_SQUARE ? "" : box(centreOf(square), CELL - 10, "current");
  element("board").innerHTML = [chequers, coordinates, ...blockingLines, pieces(cells), outline].join("");
}

element("board").setAttribute("viewBox", gridViewBox(n, n));
element("given-key").hidden = givenQueens.length === 0;
