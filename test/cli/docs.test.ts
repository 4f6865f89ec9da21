import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rulingsPage, rulingsPagePath } from "../../scripts/rulings-page.ts";
import { SCENES } from "../../scripts/screenshots/scenes.ts";
import { parseShip } from "../../src/documents/ship-text.ts";
import { evaluateShip } from "../../src/registry/ships.ts";
import { SYSTEMS } from "../../src/registry/systems.ts";
import { workspace } from "./keelson.ts";

test.each(SYSTEMS)("the rulings page for $id is what `npm run docs` writes", (system) => {
  expect(readFileSync(rulingsPagePath(system), "utf8")).toBe(rulingsPage(system));
});

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

function blocks(page, language) {
  return [...readFileSync(page, "utf8").matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
    ([, body]) => body,
  );
}

function commandsIn(page) {
  const lines = blocks(page, "sh").flatMap((block) =>
    block.split("\n").filter((line) => /^keelson (?!serve)/.test(line)),
  );
  return lines.map((line) =>
    line
      .replace(/ +# .*/, "")
      .match(/"[^"]*"|\S+/g)
      .slice(1)
      .map((word) => word.replace(/^"|"$/g, "")),
  );
}

test.each(PAGES.filter((page) => commandsIn(page).length > 0))(
  "the commands in %s run, in order, in an empty folder",
  (page) => {
    // A block that opens with a file's name as a comment is that file.
    const files = blocks(page, "yaml").flatMap((body) =>
      /^# [\w-]+\.yaml\n/.test(body) ? [[body.slice(2, body.indexOf("\n")), body]] : [],
    );
    const { run } = workspace(Object.fromEntries(files));
    for (const words of commandsIn(page)) {
      const { status, stderr } = run(...words);
      expect(status, `keelson ${words.join(" ")}\n${stderr}`).toBe(0);
    }
  },
);

test("every ship in the docs is legal", () => {
  const ships = PAGES.flatMap((page) => blocks(page, "yaml")).filter(
    (body) => /^system:/m.test(body) && !/^(battle|tables):/m.test(body),
  );
  expect(ships.length).toBeGreaterThan(0);
  for (const body of ships)
    expect(evaluateShip(parseShip(body)).findings.filter(({ severity }) => severity === "error")).toEqual([]);
});

const ALL_PAGES = ["README.md", "CHANGELOG.md", ...filesUnder("docs").filter((path) => path.endsWith(".md"))];

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
}

function linksIn(page) {
  return [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(
    ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );
}

function anchorsIn(page) {
  const headings = readFileSync(page, "utf8").match(/(?<=^#+ ).+/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link leads to a file, and to its heading", () => {
  const isBroken = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  expect(ALL_PAGES.flatMap(linksIn).filter(isBroken)).toEqual([]);
});

test("every picture is on a page, and is one that `npm run screenshots` takes", () => {
  const pictures = filesUnder("docs/images").sort();
  const linked = ALL_PAGES.flatMap(linksIn).map(({ target }) => target);
  expect(linked).toEqual(expect.arrayContaining(pictures));
  expect(pictures).toEqual(
    Object.keys(SCENES)
      .map((name) => join("docs/images", `${name}.webp`))
      .sort(),
  );
});
