// Usage: node driver.mjs SOLUTION ANSWERS N...
import { appendFileSync, writeSync } from "node:fs";
import { Writable } from "node:stream";
import { inspect } from "node:util";

const [solution, answers, ...sizes] = process.argv.splice(2);

// Node queues what a pipe cannot take at once, and a busy search never lets the queue drain.
for (const name of ["stdout", "stderr"]) {
  const stream = new Writable();
  stream.write = (text) => writeSync(1, text) > 0;
  Object.defineProperty(process, name, { value: stream });
}

let stage = "\nThis was while loading the file. Tests and input belong under `if (require.main === module)`.";
try {
  await import(`./${solution}`);
  stage = "";
  /** @type {(n: number) => unknown} */
  const call = Reflect.get(globalThis, "nqueensCall");
  for (const n of sizes) {
    const started = process.hrtime.bigint();
    const answer = call(Number(n));
    const nanos = process.hrtime.bigint() - started;
    const text = Array.isArray(answer) ? JSON.stringify(answer) : inspect(answer).replaceAll("\n", " ");
    appendFileSync(answers, `answer ${nanos} ${text}\n`);
  }
} catch (error) {
  const message = String(error).split("\n")[0] + stage;
  appendFileSync(answers, `error ${JSON.stringify([message, error instanceof Error ? error.stack : ""])}\n`);
}
process.exit();
