// Usage: node driver.cjs FILE [N]. With N, the file runs as a whole program.
// With `-` for N it does so for each call, and answers with what the file printed.
const { appendFileSync, readFileSync, writeSync } = require("node:fs");
const { Writable } = require("node:stream");
const { inspect } = require("node:util");
const { compileFunction } = require("node:vm");

const [file] = process.argv.splice(2, 1);
const isProgram = process.argv.length > 2;
const variants = readFileSync(file, "utf8").split("\0");
const numbers = String(process.env.NQUEENS_CALLS).split(" ").map(Number);
const LOADING = "\nThis was while loading the file. Tests and input belong under `if (require.main === module)`.";
const watch = process.env.NQUEENS_WATCH ? require("./watch.cjs") : undefined;
const runsAgain = process.argv[2] === "-";
let [steps, budget, printed] = [0, 0, ""];
/** @type {number[]} */
let hits = [];

// Node queues what a pipe cannot take at once, and a busy search never lets the queue drain.
for (const [descriptor, name] of ["stdout", "stderr"].entries()) {
  const stream = new Writable();
  const isAnswer = runsAgain && name === "stdout";
  stream.write = (text) => (isAnswer ? (printed += text) !== "" : writeSync(descriptor + 1, text) > 0);
  Object.defineProperty(process, name, { value: stream });
}

/** @param {number} counter */
function step(counter) {
  hits[counter] = (hits[counter] ?? 0) + 1;
  if (++steps > budget) throw new Error("out of steps");
}

const counted = () => Array.from(hits, (count) => count ?? 0).join() || "0";

/** @param {string} record */
const send = (record) => appendFileSync(String(process.env.NQUEENS_ANSWERS), `${record}\n`);

/** @param {unknown} error @param {string} stage */
function describe(error, stage) {
  if (steps > budget) return `spin ${counted()}`;
  const message = String(error).split("\n")[0] + stage;
  return `error ${counted()} ${JSON.stringify([message, error instanceof Error ? error.stack : ""])}`;
}

/** @param {number} variant */
async function load(variant) {
  const source = variants[variant];
  if (file.endsWith(".mjs")) {
    return import(variants.length > 1 ? `data:text/javascript,${encodeURIComponent(source)}` : `./${file}`);
  }
  // A whole program is the main module, so it gets the driver's own.
  const own = isProgram ? module : { exports: {} };
  const names = { module: own, exports: own.exports, require, __filename: file, __dirname: "." };
  return compileFunction(source, Object.keys(names), { filename: file })(...Object.values(names));
}

async function runProgram() {
  budget = numbers[2];
  process.on("exit", () => send(`answer 0 ${counted()} null`));
  process.on("uncaughtException", (error) => {
    send(describe(error, ""));
    process.exit(1);
  });
  watch?.start();
  await load(numbers[0]);
}

async function makeCalls() {
  let [loaded, failed] = [-1, -1];
  for (let start = 0; start < numbers.length; start += 3) {
    const [variant, n] = numbers.slice(start);
    if (variant === failed) continue;
    let stage = LOADING;
    try {
      [steps, hits, budget] = [0, [], numbers[start + 2]];
      if (runsAgain) {
        [process.argv[2], printed, stage] = [String(n), "", ""];
        await load(variant);
        send(`answer 0 ${counted()} ${JSON.stringify(printed)}`);
        continue;
      }
      if (variant !== loaded) await load(variant);
      [loaded, stage, steps, hits] = [variant, "", 0, []];
      // What the file does while it is loaded is no part of this call.
      watch?.start();
      const started = process.hrtime.bigint();
      const answer = Reflect.get(globalThis, "nqueens_judge_call")(n);
      const nanos = process.hrtime.bigint() - started;
      const text = Array.isArray(answer) ? JSON.stringify(answer) : inspect(answer).replace(/\n/g, " ");
      send(`answer ${nanos} ${counted()} ${text}`);
    } catch (error) {
      send(describe(error, stage));
      failed = variant;
    }
  }
  process.exit();
}

Reflect.set(globalThis, "nqueens_judge_step", step);
Reflect.set(globalThis, "nqueens_judge_watch", watch);
// Programs that were written for a browser ask for n this way.
/** @type {string[] | undefined} */
let typed;
const ask = () => (runsAgain ? process.argv[2] : ((typed ??= readFileSync(0, "utf8").split("\n")).shift() ?? null));
if (isProgram) Reflect.set(globalThis, "prompt", ask);
void (isProgram && !runsAgain ? runProgram() : makeCalls());
