// The controls: which frame is shown, and how the replay moves on.

import { drawBoard } from "./board.js";
import { drawBranches } from "./branches.js";
import { drawCode } from "./code.js";
import { element } from "./drawing.js";
import { drawOverview } from "./overview.js";
import { code, frameOfStep, frames, title, wrongFrame } from "./recording.js";
import { drawSolutions } from "./solutions.js";
import { tellStory } from "./story.js";
import { drawVariables } from "./variables.js";

const TICK_MILLISECONDS = 40;
/** At the top speed, the whole search takes no longer than this. */
const SHORTEST_SECONDS = 5;
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MILLISECONDS = 350;
const WRONG_STEP_ADDRESS = "#wrong-step";
const VIEWS = [drawBoard, drawBranches, drawOverview, drawSolutions, drawCode, drawVariables, tellStory];

const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLInputElement} */ (element("speed"));

const lastFrame = frames.length - 1;
const solutionFrames = frames.flatMap(({ phase }, index) => (phase === "solution" ? [index] : []));

let position = 0;
let playTimer = 0;
let addressTimer = 0;

/** @param {number} target */
function show(target) {
  position = Math.max(0, Math.min(target, lastFrame));
  for (const draw of VIEWS) draw(frames[position]);
  slider.value = String(position);
  addressTimer ||= window.setTimeout(saveAddress, ADDRESS_DELAY_MILLISECONDS);
}

/** The address holds the step, so that a reload or the browser's Back returns to it. */
function saveAddress() {
  addressTimer = 0;
  history.replaceState(null, "", position === wrongFrame ? WRONG_STEP_ADDRESS : `#${frames[position].step.number}`);
}

/** Each notch multiplies the speed, from one frame a second up to the top speed. */
function framesPerSecond() {
  const topSpeed = Math.max(frames.length / SHORTEST_SECONDS, 10);
  return topSpeed ** (speed.valueAsNumber / Number(speed.max));
}

function showDuration() {
  const seconds = Math.ceil(lastFrame / framesPerSecond());
  const duration = seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  element("duration").textContent = `all in ${duration}`;
}

function play() {
  if (position === lastFrame) show(0);
  const stop = position < wrongFrame ? wrongFrame : lastFrame;
  // Going by the clock keeps the speed true when drawing is slow.
  let lastTick = performance.now();
  let exactPosition = position;
  playTimer = window.setInterval(() => {
    const now = performance.now();
    exactPosition = Math.min(stop, exactPosition + ((now - lastTick) / 1000) * framesPerSecond());
    lastTick = now;
    if (exactPosition === stop) pause();
    if (Math.floor(exactPosition) > position) show(Math.floor(exactPosition));
  }, TICK_MILLISECONDS);
  element("play").textContent = "Pause";
  // A screen reader could not keep up with the replay.
  element("sentence").setAttribute("aria-live", "off");
}

function pause() {
  clearInterval(playTimer);
  playTimer = 0;
  element("play").textContent = "Play";
  element("sentence").setAttribute("aria-live", "polite");
}

/** @param {number} target */
function jump(target) {
  pause();
  show(target);
}

/** A learner's wrong program opens at its wrong step. */
function jumpToAddress() {
  const wantsWrongStep = location.hash ? location.hash === WRONG_STEP_ADDRESS : code;
  jump(wantsWrongStep ? wrongFrame : frameOfStep(Number(location.hash.slice(1))));
}

/**
 * After the last step at a line comes its first again.
 * @param {number} line
 */
function jumpToLine(line) {
  const atLine = frames.flatMap(({ step }, index) => (step.lines.includes(line) ? [index] : []));
  if (atLine.length > 0) jump(atLine.find((index) => index > position) ?? atLine[0]);
}

/**
 * Lines of code, faint queens, nodes of the tree and recorded boards each lead to their step.
 * @param {MouseEvent} event
 */
function jumpToClicked({ target }) {
  const link = /** @type {Element} */ (target).closest("[data-step], [data-line]");
  const { step, line } = /** @type {?HTMLElement} */ (link)?.dataset ?? {};
  // A drag over the code selects it, and is no click.
  if (line && !String(getSelection())) jumpToLine(Number(line));
  if (!step) return;
  jump(frameOfStep(Number(step)));
  element("board").scrollIntoView({ block: "nearest" });
}

/** @param {KeyboardEvent} event */
function pressButtonForKey(event) {
  const button = { ArrowLeft: "back", ArrowRight: "step", " ": "play" }[event.key];
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  const setsSpeed = event.target === speed && button !== "play";
  if (!button || isShortcut || setsSpeed) return;
  // Otherwise the space bar would also press the button that was clicked last.
  event.preventDefault();
  const isHeldSpace = event.repeat && button === "play";
  if (event.type === "keydown" && !isHeldSpace) element(button).click();
}

element("back").onclick = () => jump(position - 1);
element("step").onclick = () => jump(position + 1);
element("play").onclick = () => (playTimer ? pause() : play());
element("previous-solution").onclick = () => jump(solutionFrames.filter((index) => index < position).at(-1) ?? 0);
element("next-solution").onclick = () => jump(solutionFrames.find((index) => index > position) ?? lastFrame);
element("wrong").onclick = () => jump(wrongFrame);
slider.oninput = () => jump(slider.valueAsNumber);
speed.oninput = showDuration;
document.onclick = jumpToClicked;
document.onkeydown = document.onkeyup = pressButtonForKey;
window.onhashchange = jumpToAddress;

document.title = element("title").textContent = title;
element("wrong").hidden = wrongFrame < 0;
slider.max = String(lastFrame);
showDuration();
jumpToAddress();
