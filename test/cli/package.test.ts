import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/serve-built.ts";
import { ROOT, workspace } from "./keelson.ts";

const { files, dependencies, bin } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** A project that has only what installing Keelson gives: its listed files, and no development dependency. */
function project() {
  const space = workspace({ "package.json": '{"type": "module"}' });
  for (const file of [...files, "package.json"])
    cpSync(join(ROOT, file), space.path(`node_modules/keelson/${file}`), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(space.path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), space.path(`node_modules/${name}`), "junction");
  }
  function node(...words) {
    const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: space.folder, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  return { ...space, node };
}

test("the library's examples compile strictly, and print what they say in Node and from a bundle", async () => {
  const { folder, write, node } = project();
  const examples = [...readFileSync(join(ROOT, "docs/library.md"), "utf8").matchAll(/^```ts\n(.*?)^```/gms)];
  expect(examples.length).toBeGreaterThan(0);
  for (const [index, [, code]] of examples.entries()) write(`use${index}.ts`, code);
  write("tsconfig.json", JSON.stringify({ compilerOptions: { strict: true, module: "nodenext", target: "es2023" } }));
  node(join(ROOT, "node_modules/typescript/bin/tsc"));
  for (const [index, [, code]] of examples.entries()) {
    const lib = { entry: `use${index}.ts`, formats: ["es"], fileName: "bundle" };
    await build({ root: folder, configFile: false, logLevel: "error", build: { lib } });
    const promised = [...code.matchAll(/; \/\/ (.+)/g)].map(([, printed]) => printed);
    for (const script of [`use${index}.js`, "dist/bundle.js"])
      expect(node(script).split("\n")).toEqual(expect.arrayContaining(promised));
  }
});

test.each(["cjs", "iife"])("the library converts and fights at once, bundled as %s", async (format) => {
  const { folder, write, node } = project();
  write(
    "use.js",
    `import { newShip, shipOdds } from "keelson";
    console.log(shipOdds(newShip("sail", "Hare"), newShip("arcane", "Hound"), { system: "astral" }).weapons.length);`,
  );
  const lib = { entry: "use.js", name: "use", formats: [format], fileName: () => "bundle.cjs" };
  await build({ root: folder, configFile: false, logLevel: "error", build: { lib } });
  // The sail system's first ship has eight guns.
  expect(node("dist/bundle.cjs").trim()).toBe("8");
});

test("the command line and the app run outside the checkout", async () => {
  const { path, node } = project();
  const keelson = path(`node_modules/keelson/${bin.keelson}`);
  node(keelson, "new", "ship.yaml", "--example", "kestrel");
  expect(node(keelson, "check", "ship.yaml")).toContain("Kestrel");
  for (const format of ["png", "map"]) node(keelson, "export", "ship.yaml", "--to", format, "-o", format);
  node(
    keelson,
    "simulate",
    "node_modules/keelson/examples/scenarios/first-blood.yaml",
    "--runs",
    "500",
    "--workers",
    "2",
  );
  const { address, stop } = await serve(keelson);
  onTestFinished(stop);
  expect(await (await fetch(address)).text()).toContain("<title>Keelson</title>");
});
