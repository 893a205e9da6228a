// Every board that the search records. Those that are still to come are faint.

import { picture } from "./board.js";
import { element } from "./drawing.js";
import { solutions } from "./recording.js";

/** A faulty search can record thousands of boards, and drawing them all would stall the page. */
const BOARDS_AT_A_TIME = 100;

/** @param {import("./recording.js").Step} step */
const worthInWords = ({ worth }) => ({ new: "", repeated: ", a repeat", invalid: ", no solution", "": "" })[worth];

/** @param {import("./recording.js").Step} step @param {number} index */
const card = (step, index) =>
  `<button data-step="${step.number}" class="${step.worth}">` +
  `${picture(step.recorded)}Board ${index + 1}${worthInWords(step)}</button>`;

const cards = element("solutions").children;
let foundCount = 0;

function markFound() {
  [...cards].forEach((each, index) => each.classList.toggle("later", index >= foundCount));
  element("count").textContent = `${foundCount} of ${solutions.length}`;
}

function addCards() {
  const first = cards.length;
  const added = solutions.slice(first, first + BOARDS_AT_A_TIME).map((step, index) => card(step, first + index));
  element("solutions").insertAdjacentHTML("beforeend", added.join(""));
  element("shown").textContent = `These are the first ${cards.length}.`;
  element("more").hidden = cards.length === solutions.length;
  markFound();
}

/** @param {import("./recording.js").Frame} frame */
export function drawSolutions({ step }) {
  foundCount = solutions.filter((solution) => solution.number <= step.number).length;
  markFound();
}

element("show-more").onclick = addCards;
addCards();
