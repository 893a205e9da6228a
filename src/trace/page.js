// Replays the steps that Rust recorded. Nothing here knows how queens attack.
"use strict";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @typedef {[kind: string, state: number, square: any, reasons?: number[]]} Step
 * @typedef {[cells: string, path: number[], sets: string[]]} State
 * @typedef {[line: number, queen: number, text: string]} Reason
 * @type {{n: number, title: string, hasFault: boolean, isCut: boolean, steps: Step[], states: State[],
 *   reasons: Reason[], parting: ?{step: number, lines: string[]}}}
 */
const { n, title, hasFault, isCut, steps, states, reasons, parting } = JSON.parse(element("data").textContent ?? "");

const CELL = 100;
const PLAY_MILLISECONDS = 450;
const SHOWN_SOLUTIONS = 400;
const slider = /** @type {HTMLInputElement} */ (element("slider"));

// A placement gets two frames, so that the recursion that follows it is seen too.
const frames = steps.flatMap(([kind], step) =>
  (kind === "place" ? [kind, "recurse"] : [kind]).map((phase) => ({ step, phase })),
);
const solutions = frames.flatMap(({ phase }, index) => (phase === "solution" ? [index] : []));
let position = 0;
let timer = 0;

/** @param {number} square */
const label = (square) => `(${Math.floor(square / n)}, ${square % n})`;
/** @param {number} square */
const centre = (square) => [((square % n) + 0.5) * CELL, (Math.floor(square / n) + 0.5) * CELL];
/** @param {number} x @param {number} y @param {string | number} content @param {number} size */
const text = (x, y, content, size, style = "") =>
  `<text x="${x}" y="${y}" font-size="${size}" class="${style}">${content}</text>`;
/** @param {number} square @param {string} style */
function box(square, style, inset = 0) {
  const [x, y] = centre(square).map((middle) => middle - CELL / 2 + inset);
  return `<rect x="${x}" y="${y}" width="${CELL - 2 * inset}" height="${CELL - 2 * inset}" class="${style}"/>`;
}

/** @param {string} cells @param {unknown} current @param {Reason[]} blockers */
function drawBoard(cells, current, blockers) {
  const squares = [...cells].map((_, square) => box(square, (Math.floor(square / n) + (square % n)) % 2 ? "dark" : "light"));
  const marks = [...cells].map((cell, square) => {
    const [x, y] = centre(square);
    return cell === "Q" ? text(x, y, "♛", 76) : cell === "x" ? text(x, y, "×", 44, "faint") : "";
  });
  for (let index = 0; index < n; index++) {
    const middle = (index + 0.5) * CELL;
    marks.push(text(middle, -25, index, 14 + 2 * n, "faint"), text(-25, middle, index, 14 + 2 * n, "faint"));
  }
  if (typeof current === "number") {
    const [x2, y2] = centre(current);
    for (const [x1, y1] of blockers.map(([, queen]) => centre(queen))) {
      squares.push(`<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`);
    }
    marks.push(box(current, "current", 5));
  }
  element("board").innerHTML = [...squares, ...marks].join("");
}

/** @param {string} phase @param {number} square @param {Reason[]} blockers */
function describe(phase, square, blockers) {
  switch (phase) {
    case "start": return "The search is about to start.";
    case "reject": return `Check ${label(square)}: ${blockers.map(([, , reason]) => reason).join(", ")}.`;
    case "place": return `${label(square)} passes the check. Place a queen, and add its three keys.`;
    case "recurse": return `Recurse below ${label(square)}.`;
    case "undo": return `Everything below ${label(square)} has been tried. Undo it.`;
    case "crash": return `Check ${label(square)}: its index is out of range, and the program crashes.`;
    default: return "The base case is met. Record the board.";
  }
}

function drawSolutions() {
  const found = solutions.filter((index) => index <= position);
  element("count").textContent = String(found.length);
  const boards = found.slice(-SHOWN_SOLUTIONS).map((index) => steps[frames[index].step][2].join("\n"));
  element("solutions").innerHTML = boards.map((board) => `<pre>${board}</pre>`).reverse().join("");
}

/** @param {number} target */
function show(target) {
  position = Math.max(0, Math.min(target, frames.length - 1));
  const { step, phase } = frames[position];
  const [, state, square, by = []] = steps[step];
  const [cells, path, sets] = states[state];
  const blockers = by.map((index) => reasons[index]);

  drawBoard(cells, square, blockers);
  drawSolutions();
  element("sentence").textContent = describe(phase, square, blockers);
  const verb = { reject: "check", crash: "check", solution: "recurse" }[phase] ?? phase;
  for (const item of element("phases").children) {
    item.setAttribute("aria-current", item.textContent === verb ? "step" : "false");
  }
  element("sets").querySelectorAll("dd").forEach((set, line) => {
    set.textContent = sets[line];
    set.className = blockers.some(([blocking]) => blocking === line) ? "blocking" : "";
  });
  const branches = path.map((queen, depth) => `${"  ".repeat(depth)}└ ${label(queen)}`);
  element("path").textContent = ["empty board", ...branches].join("\n");
  const ending = isCut ? " (this search goes on; the page holds its start)" : "";
  element("position").textContent = `Step ${step} of ${steps.length - 1}${ending}.`;
  element("parting").hidden = parting ? step !== parting.step : !hasFault;
  slider.value = String(position);
  if (position === frames.length - 1) play(false);
}

/** @param {boolean} on */
function play(on) {
  clearInterval(timer);
  timer = on ? window.setInterval(() => show(position + 1), PLAY_MILLISECONDS) : 0;
  element("play").textContent = on ? "Pause" : "Play";
}

/** @param {number} target */
function jump(target) {
  play(false);
  show(target);
}

element("back").onclick = () => jump(position - 1);
element("step").onclick = () => jump(position + 1);
element("play").onclick = () => play(!timer);
element("next-solution").onclick = () => jump(solutions.find((index) => index > position) ?? frames.length);
element("wrong").onclick = () => jump(frames.findIndex(({ step }) => step === parting?.step));
slider.oninput = () => jump(Number(slider.value));
document.onkeydown = (event) => {
  const button = { ArrowLeft: "back", ArrowRight: "step", " ": "play" }[event.key];
  const belongsToBrowser = event.altKey || event.metaKey || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (button && !belongsToBrowser) {
    event.preventDefault();
    element(button).click();
  }
};

document.title = element("title").textContent = title;
element("board").setAttribute("viewBox", `-50 -50 ${n * CELL + 50} ${n * CELL + 50}`);
element("wrong").hidden = !parting;
element("parting").textContent = parting
  ? ["First wrong step.", ...parting.lines].join("\n")
  : "Here this mistake changes no step. Try another n.";
slider.max = String(frames.length - 1);
show(0);
