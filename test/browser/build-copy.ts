import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, workspace } from "../cli/keelson.ts";

/** The built package in a scratch folder, for a test to change. `program` serves that copy's pages. */
export function copyOfBuild() {
  const copy = workspace({ "package.json": readFileSync(join(ROOT, "package.json")) });
  for (const part of ["dist/cli", "dist/web", "dist/post"])
    cpSync(join(ROOT, part), copy.path(part), { recursive: true });
  for (const part of ["node_modules", "examples"]) symlinkSync(join(ROOT, part), copy.path(part), "junction");
  return { ...copy, program: copy.path("dist/cli/keelson.js") };
}
