// The controls: which frame is shown, and how the replay moves on.

import { drawBoard } from "./board.js";
import { drawBranches } from "./branches.js";
import { element } from "./drawing.js";
import { drawOverview } from "./overview.js";
import { firstWrong, frames, title } from "./recording.js";
import { drawSolutions } from "./solutions.js";
import { tellStory } from "./story.js";

const TICK_MILLISECONDS = 40;
/** At the top speed, the whole search takes no longer than this. */
const SHORTEST_SECONDS = 5;
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MILLISECONDS = 150;

const slider = /** @type {HTMLInputElement} */ (element("slider"));
const speed = /** @type {HTMLInputElement} */ (element("speed"));

/** @param {number} number */
const frameOfStep = (number) => frames.findIndex(({ step }) => step.number === number);

const lastFrame = frames.length - 1;
const wrongFrame = firstWrong ? frameOfStep(firstWrong.number) : -1;
const solutionFrames = frames.flatMap(({ phase }, index) => (phase === "solution" ? [index] : []));

let position = 0;
let playTimer = 0;
let addressTimer = 0;

/** @param {number} target */
function show(target) {
  position = Math.max(0, Math.min(target, lastFrame));
  const frame = frames[position];
  for (const draw of [drawBoard, drawBranches, drawOverview, drawSolutions]) draw(frame.step);
  tellStory(frame);
  slider.value = String(position);

  // The address holds the step, so that a reload or the browser's Back returns to it.
  clearTimeout(addressTimer);
  const saveStep = () => history.replaceState(null, "", `#${frame.step.number}`);
  addressTimer = window.setTimeout(saveStep, ADDRESS_DELAY_MILLISECONDS);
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

const jumpToAddress = () => jump(frameOfStep(Number(location.hash.slice(1))));

/**
 * Nodes of the tree and recorded boards each lead to their step.
 * @param {MouseEvent} event
 */
function jumpToClickedStep({ target }) {
  const number = /** @type {Element} */ (target).closest("[data-step]")?.getAttribute("data-step");
  if (!number) return;
  jump(frameOfStep(Number(number)));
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
document.onclick = jumpToClickedStep;
document.onkeydown = document.onkeyup = pressButtonForKey;
window.onhashchange = jumpToAddress;

document.title = element("title").textContent = title;
element("wrong").hidden = !firstWrong;
slider.max = String(lastFrame);
showDuration();
jumpToAddress();
