// The boards that have been recorded so far, newest first.

import { chequers, pieces } from "./board.js";
import { CELL, element } from "./drawing.js";
import { n, solutions } from "./recording.js";

/** A faulty search can record thousands of boards, and drawing them all would stall the replay. */
const BOARDS_AT_A_TIME = 24;

let mostShown = BOARDS_AT_A_TIME;
let foundCount = -1;

/** @param {import("./recording.js").Step} step @param {number} index */
const card = (step, index) =>
  `<button data-step="${step.number}">` +
  `<svg viewBox="0 0 ${n * CELL} ${n * CELL}" aria-hidden="true">${chequers}${pieces(step.recorded)}</svg>` +
  `Board ${index + 1}</button>`;

function drawCards() {
  const firstShown = Math.max(0, foundCount - mostShown);
  const cards = solutions.slice(firstShown, foundCount).map((step, index) => card(step, firstShown + index));
  element("solutions").innerHTML = cards.reverse().join("");
  element("count").textContent = String(foundCount);
  element("shown").textContent = `These are the newest ${cards.length} of ${foundCount}.`;
  element("more").hidden = firstShown === 0;
}

/** @param {import("./recording.js").Step} step */
export function drawSolutions({ number }) {
  const found = solutions.filter((solution) => solution.number <= number).length;
  if (found === foundCount) return;
  foundCount = found;
  mostShown = BOARDS_AT_A_TIME;
  drawCards();
}

element("show-more").onclick = () => {
  mostShown *= 4;
  drawCards();
};
