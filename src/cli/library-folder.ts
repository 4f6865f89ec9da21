/** Lets the app keep its library as the YAML and JSON files of one folder. Nothing else on the disk can be reached. */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { join } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { LIMITS } from "../core/limits.ts";
import { numbered } from "../documents/file-name.ts";
import { fileError, replaceFile } from "./files.ts";
import { whileLocked } from "./lock.ts";

/** One name, with no way up or down, that is not hidden. */
const FILE_NAME = /^[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,200}\.(ya?ml|json)$/iu;
const BIN = "bin";

function refuse(status: 400 | 403 | 404 | 409 | 413, message: string): never {
  throw new HTTPException(status, { message });
}

/** Changes whenever the file does. A link could lead out of the folder, so it is never followed. */
function versionOf(path: string): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false, bigint: true });
  if (stats && !stats.isFile()) refuse(403, "That is not an ordinary file.");
  return stats && `${stats.mtimeNs}-${stats.size}`;
}

export function libraryRoutes(given: string): Hono {
  let folder: string;
  try {
    mkdirSync(given, { recursive: true });
    folder = realpathSync(given);
  } catch (error) {
    throw fileError(error, given);
  }
  const pathOf = (name: string): string =>
    FILE_NAME.test(name) ? join(folder, name) : refuse(400, "That is not a library file's name.");

  /** Does `work` only if the file is still at the version that the app last saw, or for a new one is not there. */
  function changing<Result>(
    path: string,
    seen: string | undefined,
    work: () => Promise<Result> | Result,
  ): Promise<Result> {
    return whileLocked(path, async () => (versionOf(path) === seen ? work() : refuse(409, "The file has changed.")));
  }

  function moveToBin(name: string): void {
    const bin = join(folder, BIN);
    mkdirSync(bin, { recursive: true });
    if (!lstatSync(bin).isDirectory()) refuse(403, `"${BIN}" is not an ordinary folder.`);
    let target = name;
    for (let use = 2; existsSync(join(bin, target)); use++) target = numbered(name, use);
    renameSync(join(folder, name), join(bin, target));
  }

  return new Hono()
    .get("/library.json", (context) => {
      const names = readdirSync(folder, { withFileTypes: true }).filter(
        (entry) => entry.isFile() && FILE_NAME.test(entry.name),
      );
      const files = names.map(({ name }) => ({ name, version: versionOf(join(folder, name)) }));
      return context.json({ id: createHash("sha256").update(folder).digest("hex").slice(0, 16), folder, files });
    })
    .get("/library/:name", (context) => {
      const path = pathOf(context.req.param("name"));
      const version = versionOf(path) ?? refuse(404, "There is no such file.");
      if (lstatSync(path).size > LIMITS.fileBytes) refuse(413, `The limit is ${LIMITS.fileBytes / 1e6} MB a file.`);
      return context.body(readFileSync(path), 200, {
        "Content-Type": "application/octet-stream",
        "Keelson-Version": version,
      });
    })
    .put("/library/:name", bodyLimit({ maxSize: LIMITS.fileBytes }), async (context) => {
      const [path, text] = [pathOf(context.req.param("name")), await context.req.text()];
      return changing(path, context.req.header("Keelson-Version"), async () => {
        await replaceFile(path, text);
        return context.json(versionOf(path));
      });
    })
    .delete("/library/:name", (context) => {
      const name = context.req.param("name");
      return changing(pathOf(name), context.req.header("Keelson-Version") ?? "", () => {
        moveToBin(name);
        return context.json(null);
      });
    });
}
