import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commandLine, workspace } from "./keelson.ts";

// The long comment makes the write last long enough to be caught in the middle. A longer file would be slow to read.
const OLD = `# ${"heave ho ".repeat(20_000)}\nkeelson: 1\nsystem: arcane\nname: Otter\ntons: 10\nmaterial: wood\nmodifications: [quick-turn]\n`;

/** Kills `keelson fix` this many microseconds after it first touches the disk, and gives what the file then holds. */
async function killedAfter(microseconds) {
  const { folder, read } = workspace({ "ship.yaml": OLD });
  const command = spawn(process.execPath, commandLine("fix", "ship.yaml", "1"), { cwd: folder, stdio: "ignore" });
  const watcher = watch(folder, (_event, name) => {
    if (name.endsWith(".lock")) return;
    watcher.close();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
    command.kill("SIGKILL");
  });
  const [, signal] = await once(command, "exit");
  watcher.close();
  return { signal, text: read("ship.yaml") };
}

test("200 kills while a file is written leave the old file or the new", { timeout: 600_000 }, async () => {
  const whole = workspace({ "ship.yaml": OLD });
  whole.run("fix", "ship.yaml", "1");
  const fixed = whole.read("ship.yaml");
  expect(fixed.length).toBeGreaterThan(OLD.length);

  const outcomes = [];
  for (const delay of fc.sample(fc.noBias(fc.nat(4000)), { numRuns: 200, seed: 1 }))
    outcomes.push(await killedAfter(delay));
  expect(outcomes.filter(({ text }) => text !== OLD && text !== fixed).length).toBe(0);
  // Or the kills all came too late to show anything.
  expect(outcomes.some(({ signal, text }) => signal === "SIGKILL" && text === OLD)).toBe(true);
});
