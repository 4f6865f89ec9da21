import { type Command, Option } from "commander";
import { InputError } from "../../core/input-error.ts";
import { examples, parsePort } from "../options.ts";
import { packageFile } from "../package-files.ts";
import { print, warn } from "../terminal.ts";

/** A browser keeps the app's ships by address, so the same port must serve them every time. */
const DEFAULT_PORT = 5335;

interface Serving {
  readonly port?: number;
  readonly open?: boolean;
  readonly library?: string;
  readonly public?: boolean;
  readonly address?: string;
}

async function start({ port = DEFAULT_PORT, library, address, ...options }: Serving): Promise<string> {
  const served = { app: packageFile("dist/web"), post: packageFile("dist/post"), library };
  if (options.public)
    return (await import("../../server/public-server.ts")).startPublicServer(address ?? "0.0.0.0", port, served);
  if (address !== undefined)
    throw new InputError("--address is for --public. At home, Invite players opens the table.");
  return (await import("../../server/server.ts")).startServer(port, served);
}

export async function serveApp({ open, ...options }: Serving): Promise<void> {
  const address = await start(options);
  print(`Keelson is at ${address}\nPress Ctrl+C to stop.`);
  if (!open) return;
  const { default: openBrowser } = await import("open");
  await openBrowser(address).catch(() => warn("No browser could be opened. Go to that address yourself."));
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the app on 127.0.0.1")
    .option("--port <number>", `the port, ${DEFAULT_PORT} if left out; each port has its own saved ships`, parsePort)
    .option("--library <folder>", "keep the app's ships, battles and campaigns as ordinary files in this folder")
    .option("--open", "open it in the browser")
    .addOption(
      new Option("--public", "serve anyone, and pass the messages of their live tables; nothing is stored").conflicts([
        "library",
        "open",
      ]),
    )
    .option("--address <ip>", "with --public, listen only there, such as 127.0.0.1 behind a proxy")
    .addHelpText("after", examples("keelson serve --open", "keelson serve --library ~/ships"))
    .action(serveApp);
}
