import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../core/input-error.ts";
import { packageFile } from "./package-files.ts";

const HOST = "127.0.0.1";

function createApp(): Hono {
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false }))
    .use(async (context, next) => {
      // Asked afresh each time, so that a new version of Keelson shows at once.
      context.header("Cache-Control", "no-cache");
      await next();
    })
    .use(serveStatic({ root: packageFile("dist/web") }));
}

/** Serves the app to this machine alone, and gives its address. */
export async function startServer(port: number): Promise<string> {
  const server = serve({ fetch: createApp().fetch, hostname: HOST, port });
  try {
    await once(server, "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new InputError(`Cannot serve on port ${port}: ${message}`);
    throw new InputError(
      `Port ${port} is taken. If Keelson is already running, it is at http://${HOST}:${port}/\n` +
        "Your browser keeps your ships by port, so Keelson will not pick another by itself. Stop the other program, " +
        "or use `keelson serve --port N`, where the fleet starts afresh.",
    );
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
