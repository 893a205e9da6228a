// The tree close up: the current path, and every branch that leaves it. Nodes line up with the board's columns.

import { CELL, MARGIN, QUEEN, box, centre, disc, element, gridViewBox, line, text } from "./drawing.js";
import { columnOf, n, rowOf } from "./recording.js";
import { pathAfter, treeDepth } from "./tree.js";

/**
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {"untried" | "given" | "open" | "pruned" | "dead-end" | "fruitful"} Status
 */

const NODE_RADIUS = 28;
const ROOT = { x: (n * CELL) / 2, y: -MARGIN * 0.7 };

/** @param {TreeNode} node */
const placeOf = (node) => (node.parent ? centre(node.depth - 1, columnOf(node.square)) : ROOT);

/** @param {TreeNode} node @param {TreeNode[]} path @param {number} stepNumber @returns {Status} */
function statusOf(node, path, stepNumber) {
  if (node.firstStep > stepNumber) return "untried";
  if (node.kind === "given" || node.kind === "pruned") return node.kind;
  if (path.includes(node)) return "open";
  return node.boards > 0 ? "fruitful" : "dead-end";
}

/** @param {TreeNode} node @param {Status} status */
function nodeShape(node, status) {
  const at = placeOf(node);
  if (status === "untried") return disc(at, NODE_RADIUS / 4, status);
  if (status === "pruned") return text(at, "×", status);
  const isOnPath = status === "open" || status === "given";
  return disc(at, NODE_RADIUS, status) + text(at, isOnPath ? QUEEN : node.boards, "on-disc");
}

/**
 * Edges end at the top of a node, so that they do not run through its neighbours.
 * @param {TreeNode} parent @param {TreeNode} child @param {Status} status
 */
function edgeShape(parent, child, status) {
  const [from, to] = [placeOf(parent), placeOf(child)];
  const start = parent.parent ? { x: from.x, y: from.y + NODE_RADIUS } : from;
  const end = { x: to.x, y: to.y - NODE_RADIUS };
  return line(start, end, status);
}

/** @param {import("./recording.js").Step} step */
export function drawBranches({ number, square }) {
  const path = pathAfter(number);
  const edges = [];
  const shapes = [disc(ROOT, NODE_RADIUS / 3, "open")];
  for (const parent of path) {
    for (const child of parent.children) {
      const status = statusOf(child, path, number);
      const isCurrent = child.square === square && [child.firstStep, child.lastStep].includes(number);
      const outline = box(placeOf(child), CELL * 0.76, isCurrent ? "current" : "click-area");
      edges.push(edgeShape(parent, child, status));
      shapes.push(`<g data-step="${child.firstStep}">${nodeShape(child, status)}${outline}</g>`);
    }
    const [first] = parent.children;
    if (first) shapes.push(text({ x: -MARGIN / 2, y: placeOf(first).y }, rowOf(first.square), "label"));
  }
  element("branches").innerHTML = [...edges, ...shapes].join("");
}

element("branches").setAttribute("viewBox", gridViewBox(Math.max(n, treeDepth), n));
