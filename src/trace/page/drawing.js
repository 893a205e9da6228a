// What the views share: finding elements, and SVG shapes as text.

/** @typedef {{x: number, y: number}} Point */

/** The side of a square, in SVG units. */
export const CELL = 100;
/** The room for labels above and left of a grid. */
export const MARGIN = 50;
/** The second character asks for a plain glyph, where a phone might draw an emoji. */
export const QUEEN = "♛\uFE0E";

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A new element. What it is given stays text, whatever it holds.
 * @param {string} tag @param {string} words
 */
export const withText = (tag, words) => Object.assign(document.createElement(tag), { textContent: words });

/** @param {number} row @param {number} column @returns {Point} */
export const centre = (row, column) => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL });

/** @param {number} rows @param {number} columns */
export const gridViewBox = (rows, columns) =>
  `${-MARGIN} ${-MARGIN} ${columns * CELL + MARGIN} ${rows * CELL + MARGIN}`;

/** @param {Point} at @param {string | number} content @param {string} style */
export const text = (at, content, style) => `<text x="${at.x}" y="${at.y}" class="${style}">${content}</text>`;

/** @param {Point} at @param {number} side @param {string} style */
export const box = (at, side, style) =>
  `<rect x="${at.x - side / 2}" y="${at.y - side / 2}" width="${side}" height="${side}" class="${style}"/>`;

/** @param {Point} at @param {number} radius @param {string} style */
export const disc = (at, radius, style) => `<circle cx="${at.x}" cy="${at.y}" r="${radius}" class="${style}"/>`;

/** @param {Point} from @param {Point} to @param {string} style */
export const line = (from, to, style) =>
  `<line x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}" class="${style}"/>`;
