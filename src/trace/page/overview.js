// The whole tree of placed queens. Time runs from left to right, as on the slider above it.

import { element } from "./drawing.js";
import { solutions, steps } from "./recording.js";
import { nodes, pathAfter, treeDepth } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */

const WIDTH = 1000;
const placedNodes = nodes.filter((node) => node.kind !== "pruned");

/**
 * A node stands in the middle of the steps that are spent below it.
 * @param {TreeNode} node
 */
function pointOf(node) {
  const middle = (node.firstStep + node.lastStep) / 2;
  return `${((middle / (steps.length - 1)) * WIDTH).toFixed(1)} ${node.depth}`;
}

/** @param {TreeNode} node */
const edgeTo = (node) => `M${pointOf(node.parent ?? node)}L${pointOf(node)}`;
/**
 * A line of no length is drawn as a round dot, however the picture is stretched.
 * @param {import("./recording.js").Step} step
 */
function dotFor({ number, worth }) {
  const place = pathAfter(number).map(pointOf).at(-1);
  return `<path d="M${place}h0" class="${worth}" data-step="${number}"/>`;
}

const allEdges = placedNodes.map(edgeTo);

/** @param {import("./recording.js").Frame} frame */
export function drawOverview({ step: { number } }) {
  const isReached = (/** @type {TreeNode} */ node) => node.firstStep <= number;
  const reached = placedNodes.filter(isReached).length;
  element("searched").setAttribute("d", allEdges.slice(0, reached).join(""));
  element("path").setAttribute("d", pathAfter(number).map(edgeTo).join(""));
}

element("overview").setAttribute("viewBox", `0 0 ${WIDTH} ${Math.max(1, treeDepth)}`);
element("unsearched").setAttribute("d", allEdges.join(""));
element("boards").innerHTML = solutions.map(dotFor).join("");
