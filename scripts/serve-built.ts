import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const BUILT = join(import.meta.dirname, "../dist/cli/keelson.js");

interface Serving {
  readonly address: string;
  stop(): void;
}

/** Runs the built `keelson serve` on a free port, for tests and benchmarks. */
export function serve(program = BUILT, ...options: string[]): Promise<Serving> {
  return serveUnder([], program, options);
}

export async function serveUnder(nodeFlags: string[], program: string, options: string[]): Promise<Serving> {
  const server = spawn(process.execPath, [...nodeFlags, program, "serve", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  return { address: /http:\S+/.exec(String(greeting))?.[0] ?? "", stop: () => void server.kill() };
}
