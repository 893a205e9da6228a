// The probes of a watched run. They do nothing until `start` is called.
const { openSync, writeSync } = require("node:fs");
const { inspect } = require("node:util");

const settings = String(process.env.NQUEENS_WATCH).split(" ");
const [mostLines, mostSteps, focus] = settings.map(Number);
const steering = settings[3];
const seen = new Set();
let [log, lines, steps, rounds, frames] = [-1, 0, 0, 0, 0];

function start() {
  log = openSync("watched.log", "a");
}

/** @param {string} text */
function write(text) {
  if (log >= 0 && lines <= mostLines) writeSync(log, text);
  return false;
}

/** @param {string} reason */
function stop(reason) {
  writeSync(log, reason);
  process.exit();
}

/** @param {number | string} probe */
function mark(probe) {
  if (log >= 0) lines++;
  return write(`\n${probe}`);
}

/** @param {number} probe */
function enter(probe) {
  mark(probe);
  show(++frames);
  return frames;
}

/** @param {number} probe */
function begin(probe) {
  if (log >= 0 && rounds++ === focus) stop("");
  steps = 0;
  return mark(probe);
}

const skips = () => log >= 0 && steering !== "" && steering[rounds - 1] !== "1";

/** @param {number} probe */
const asks = (probe) => rounds === focus && !mark(probe);

/** @param {unknown} value */
const show = (value) => write(`\t${inspect(value).replace(/\s+/g, " ").slice(0, 400)}`);

/** @param {number} probe @param {number} echo @param {unknown} value */
function test(probe, echo, value) {
  if (log < 0) return value;
  if (++steps > mostSteps) stop("\nspin");
  const holds = value ? 1 : 0;
  const line = `${probe}=${holds}`;
  if (echo + holds >= 2 || rounds === focus || !seen.has(line)) mark(line);
  seen.add(line);
  return value;
}

module.exports = { start, mark, enter, begin, skips, asks, show, test };
