// The tree close up: the current path, and every branch that leaves it. Nodes line up with the board's columns.

import { CELL, MARGIN, QUEEN, box, centre, disc, element, gridViewBox, line, text } from "./drawing.js";
import { columnOf, n, rowOf } from "./recording.js";
import { nodes, pathAfter, treeDepth } from "./tree.js";

/**
 * @typedef {import("./tree.js").TreeNode} TreeNode
 * @typedef {"untried" | "given" | "open" | "pruned" | "dead-end" | "fruitful"} Status
 */

const NODE_RADIUS = 28;
const ROOT = { x: (n * CELL) / 2, y: -MARGIN * 0.7 };

/** A search may fill one column at each level. Its choices are then the rows. */
const firstChoices = nodes[0].children.map((node) => node.square);
const fillsColumns = firstChoices.every((square) => columnOf(square) === 0) && firstChoices.some(rowOf);
const [levelOf, choiceOf] = fillsColumns ? [columnOf, rowOf] : [rowOf, columnOf];

/** @param {TreeNode} node */
const placeOf = (node) => (node.parent ? centre(node.depth - 1, choiceOf(node.square)) : ROOT);

/**
 * Where a search comes to one place several times, the latest visit so far stands for all.
 * @param {TreeNode} parent @param {number} stepNumber
 */
function branchesOf({ children }, stepNumber) {
  const byChoice = new Map();
  for (const child of children) {
    const choice = choiceOf(child.square);
    if (child.firstStep <= stepNumber || !byChoice.has(choice)) byChoice.set(choice, child);
  }
  return /** @type {TreeNode[]} */ ([...byChoice.values()]);
}

/** @param {TreeNode} node @param {TreeNode[]} path @param {number} stepNumber @returns {Status} */
function statusOf(node, path, stepNumber) {
  if (node.firstStep > stepNumber) return "untried";
  if (node.kind === "given" || node.kind === "pruned") return node.kind;
  if (path.includes(node)) return "open";
  return node.boards.length > 0 ? "fruitful" : "dead-end";
}

/** @param {TreeNode} node @param {Status} status */
function nodeShape(node, status) {
  const at = placeOf(node);
  if (status === "untried") return disc(at, NODE_RADIUS / 4, status);
  if (status === "pruned") return text(at, "×", status);
  const isOnPath = status === "open" || status === "given";
  const count = String(node.boards.length);
  const label = isOnPath ? text(at, QUEEN, "on-disc") : text(at, count, `on-disc digits-${count.length}`);
  return disc(at, NODE_RADIUS, status) + label;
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

/** @param {import("./recording.js").Frame} frame */
export function drawBranches({ step: { number, square } }) {
  const path = pathAfter(number);
  const edges = [];
  const shapes = [disc(ROOT, NODE_RADIUS / 3, "open")];
  for (const parent of path) {
    const branches = branchesOf(parent, number);
    for (const child of branches) {
      const status = statusOf(child, path, number);
      const isCurrent = child.square === square && [child.firstStep, child.lastStep].includes(number);
      const outline = box(placeOf(child), CELL * 0.76, isCurrent ? "current" : "click-area");
      edges.push(edgeShape(parent, child, status));
      const target = status === "fruitful" ? child.boards[0] : child.firstStep;
      shapes.push(`<g data-step="${target}">${nodeShape(child, status)}${outline}</g>`);
    }
    const [first] = branches;
    if (first) shapes.push(text({ x: -MARGIN / 2, y: placeOf(first).y }, levelOf(first.square), "label"));
  }
  element("branches").innerHTML = [...edges, ...shapes].join("");
}

element("branches").setAttribute("viewBox", gridViewBox(Math.max(n, treeDepth), n));
