// Drives the built command line in a scratch folder, as a user's shell would.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { serveUnder } from "../../scripts/serve-built.ts";
import { ROOMY_HEAP } from "../heap.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
export const KEELSON = join(ROOT, "dist/cli/keelson.js");

/** Most commands are over before optimising their code, or collecting their garbage, has paid. */
const BRIEF_RUN = ["--no-turbofan", ...ROOMY_HEAP];
const LONG_COMMANDS = ["simulate", "encounter", "optimize", "odds", "export"];

/** What Node is given to run this command. */
export function commandLine(...words) {
  return [...(LONG_COMMANDS.includes(words[0]) ? [] : BRIEF_RUN), KEELSON, ...words];
}

export function serve(program = KEELSON, ...options) {
  return serveUnder(BRIEF_RUN, program, options);
}

export function example(path) {
  return join(ROOT, "examples", path);
}

/** A folder that holds `files`, and lasts until the test ends. */
export function workspace(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "keelson-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, contents) => writeFileSync(path(name), contents);
  for (const [name, contents] of Object.entries(files)) write(name, contents);

  function run(...words) {
    const options = { cwd: folder, encoding: "utf8", maxBuffer: 1e9 };
    const { status, stdout, stderr } = spawnSync(process.execPath, commandLine(...words), options);
    return { status, stdout, stderr };
  }
  const json = (...words) => JSON.parse(run(...words, "--json").stdout);
  return { folder, path, write, read: (name) => readFileSync(path(name), "utf8"), run, json };
}

/** A workspace that starts as a copy of `source`. */
export function workspaceFrom(source) {
  const space = workspace();
  cpSync(source, space.folder, { recursive: true });
  return space;
}
