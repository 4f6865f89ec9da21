// Installs the locked dependencies unless they are already there. Plain JavaScript, because it runs before any are.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/**
 * @param {string} path
 * @returns {number}
 */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

const compilerMissing = changedAt("node_modules/typescript/package.json") === 0;
// `prepare` runs inside an install, which is still writing the files that tell whether it is stale.
const installing = process.env.npm_lifecycle_event === "prepare";
const stale = !installing && changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");

if (compilerMissing || stale) {
  // A global install from a git URL hands its own flags down, and leaves out the compiler.
  execSync("npm ci --global=false --include=dev --ignore-scripts", { stdio: ["ignore", 2, 2] });
}
