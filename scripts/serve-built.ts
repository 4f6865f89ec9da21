import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const BUILT = join(import.meta.dirname, "../dist/cli/keelson.js");

/** Runs the built `keelson serve` on a free port, for tests and benchmarks. */
export async function serve(program = BUILT, ...options: string[]): Promise<{ address: string; stop: () => void }> {
  const server = spawn(process.execPath, [program, "serve", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [greeting] = await once(server.stdout, "data");
  return { address: /http:\S+/.exec(String(greeting))?.[0] ?? "", stop: () => void server.kill() };
}
