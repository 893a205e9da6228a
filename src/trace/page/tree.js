// The search tree, built from the steps. It has a node for each square that is tried.

import { NO_SQUARE, givenQueens, steps } from "./recording.js";

/**
 * @typedef {object} TreeNode
 * @property {"root" | "given" | "placed" | "pruned"} kind
 * @property {number} square
 * @property {number} depth
 * @property {number} firstStep The step that tries the square.
 * @property {number} lastStep The step that rejects or undoes it. If none does, the last of all.
 * @property {number[]} boards The steps that record a board below it.
 * @property {?TreeNode} parent
 * @property {TreeNode[]} children
 */

/**
 * In the order in which they are tried.
 * @type {TreeNode[]}
 */
export const nodes = [];

/** @param {?TreeNode} parent @param {TreeNode["kind"]} kind @param {number} square @param {number} firstStep */
function addNode(parent, kind, square, firstStep) {
  const depth = parent ? parent.depth + 1 : 0;
  const lastStep = kind === "pruned" ? firstStep : steps.length - 1;
  /** @type {TreeNode} */
  const node = { kind, square, depth, firstStep, lastStep, boards: [], parent, children: [] };
  parent?.children.push(node);
  nodes.push(node);
  return node;
}

/** @param {?TreeNode} node @returns {TreeNode[]} */
const pathTo = (node) => (node ? [...pathTo(node.parent), node] : []);

/** Builds the tree, and returns for each step the node that the search is in after it. */
function growTree() {
  let open = addNode(null, "root", NO_SQUARE, 0);
  for (const square of givenQueens) open = addNode(open, "given", square, 0);

  return steps.map(({ kind, square, number }) => {
    if (kind === "place") {
      open = addNode(open, "placed", square, number);
    } else if (kind === "reject" || kind === "crash") {
      addNode(open, "pruned", square, number);
    } else if (kind === "solution") {
      for (const node of pathTo(open)) node.boards.push(number);
    } else if (kind === "undo" && open.parent) {
      open.lastStep = number;
      open = open.parent;
    }
    return open;
  });
}

const openNodes = growTree();

export const treeDepth = nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 0);

/**
 * The nodes from the root down to where the search is after this step.
 * @param {number} stepNumber
 */
export const pathAfter = (stepNumber) => pathTo(openNodes[stepNumber]);
