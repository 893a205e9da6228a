// The variables of the search, with what this step has changed in them.

import { element, withText } from "./drawing.js";
import { code, steps, variables } from "./recording.js";

/**
 * A value in three parts: what is the same as before at its start, what is not, and what is at its end.
 * @param {string} value @param {string} before
 */
function splitAtChange(value, before) {
  const [own, old] = [value, before].map((words) => words.match(/-?\w+|[^\w]/g) ?? []);
  const shorter = Math.min(own.length, old.length);
  let [start, end] = [0, 0];
  while (start < shorter && own[start] === old[start]) start += 1;
  while (start + end < shorter && own.at(-1 - end) === old.at(-1 - end)) end += 1;
  const join = (/** @type {string[]} */ parts) => parts.join("");
  return {
    head: join(own.slice(0, start)),
    added: join(own.slice(start, own.length - end)),
    removed: join(old.slice(start, old.length - end)),
    tail: join(own.slice(own.length - end)),
  };
}

/**
 * Each row of a grid gets a line, where there is room for that.
 * @param {string} words
 */
const inRows = (words) => words.replaceAll(/([\]}"']), (?=[[{])/g, "$1,\n ");

/** @param {import("./recording.js").Frame} frame */
export function drawVariables({ step, phase }) {
  const isNewStep = phase === step.kind;
  const earlier = steps[step.number - (isNewStep ? 1 : 0)] ?? step;
  const rows = variables.flatMap((name, index) => {
    const value = inRows(step.values[index] ?? "");
    if (!value) return [];
    const { head, added, removed, tail } = splitAtChange(value, inRows(earlier.values[index] || value));
    const [term, description] = [withText("dt", name), withText("dd", head)];
    // What has been replaced needs no showing, but what has only gone would leave no trace.
    description.append(added ? withText("ins", added) : withText("del", removed), tail);
    term.classList.toggle("changed", added !== removed);
    description.classList.toggle("blocking", !code && step.blockers.some(({ line }) => line === index));
    return [term, description];
  });
  element("variables").replaceChildren(...rows);
}
