// The learner's own code, with the lines of this step marked.

import { element, withText } from "./drawing.js";
import { code } from "./recording.js";

const idleLines = new Set(code?.idle);

const codeLines = (code?.lines ?? []).map((words, index) => {
  const item = withText("li", words);
  item.dataset.line = String(index + 1);
  item.classList.toggle("idle", idleLines.has(index + 1));
  return item;
});

/** @type {HTMLElement[]} */
let markedLines = [];

/** @param {import("./recording.js").Frame} frame */
export function drawCode({ step, phase }) {
  for (const item of markedLines) item.classList.remove("ran", "running");
  markedLines = step.lines.map((number) => codeLines[number - 1]).filter(Boolean);
  for (const item of markedLines) item.classList.add("ran");
  const [first] = markedLines;
  if (!first) return;
  // The start and the end have lines that run, but none that takes a step.
  if (!["start", "end"].includes(phase)) first.classList.add("running");
  scrollCodeTo(first);
}

/**
 * Only the code scrolls, and only if it has to. The page stays where the reader has put it.
 * @param {HTMLElement} item
 */
function scrollCodeTo({ offsetTop, offsetHeight }) {
  const pane = element("code");
  const isInView = offsetTop >= pane.scrollTop && offsetTop + offsetHeight <= pane.scrollTop + pane.clientHeight;
  if (!isInView) pane.scrollTop = offsetTop - (pane.clientHeight - offsetHeight) / 2;
}

document.body.classList.toggle("own", Boolean(code));
element("lines").append(...codeLines);
element("idle-key").hidden = idleLines.size === 0;
