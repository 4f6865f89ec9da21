import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { InputError } from "../core/input-error.ts";
import { type About, PATHS } from "../live/protocol.ts";
import { fileError } from "./file-error.ts";
import { homeTables } from "./home-tables.ts";
import { libraryRoutes } from "./library-routes.ts";
import { LOOPBACK, listen, ownAddresses, serverFor } from "./listening.ts";
import { listenForHosts } from "./sockets.ts";

const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export interface Served {
  /** The folders of the built app, and of the players'. */
  readonly app: string;
  readonly post: string;
  readonly library?: string;
}

/** The system's own complaint, such as a full disk, is put in plain words. */
function causeOf(error: Error): string {
  const told = fileError(error, "");
  return told instanceof InputError ? told.problems.map(({ message }) => message).join(" ") : error.message;
}

/**
 * Another site can point its own name at this machine, or have a browser send requests here. The first shows in the
 * Host header, and the second in those that the browser adds. Following a link to the app is all that it may do.
 */
const ownRequestsOnly: MiddlewareHandler = async (context, next) => {
  const host = context.req.header("Host") ?? "";
  const origin = context.req.header("Origin");
  const site = context.req.header("Sec-Fetch-Site");
  const foreign =
    (origin !== undefined && origin !== `http://${host}`) ||
    (site !== undefined && site !== "same-origin" && site !== "none");
  const isLink =
    context.req.method === "GET" &&
    context.req.header("Sec-Fetch-Dest") === "document" &&
    !context.req.path.startsWith("/library");
  if (!OWN_HOST.test(host) || (foreign && !isLink)) return context.text("Keelson answers only its own pages.", 403);
  // Asked afresh each time, so that a new version of Keelson, or of a file, is seen at once.
  context.header("Cache-Control", "no-cache");
  return await next();
};

/** The same for a socket, which could otherwise be opened from any site, and would open a port to the network. */
function isOwnSocket({ headers: { host = "", origin, "sec-fetch-site": site } }: IncomingMessage): boolean {
  return (
    OWN_HOST.test(host) &&
    (origin === undefined ? (site ?? "same-origin") === "same-origin" : origin === `http://${host}`)
  );
}

function routesFor({ app, library }: Served): Hono {
  const routes = new Hono().use(secureHeaders({ strictTransportSecurity: false }), ownRequestsOnly);
  if (library !== undefined) routes.route("/", libraryRoutes(library));
  return routes
    .get(`/${PATHS.about}`, (context) => context.json<About>({ kind: "home", addresses: ownAddresses() }))
    .use(serveStatic({ root: app }))
    .onError((error, context) =>
      error instanceof HTTPException ? error.getResponse() : context.text(causeOf(error), 500),
    );
}

/** Serves the app to this machine alone, and gives its address. */
export async function startServer(port: number, served: Served): Promise<string> {
  const server = serverFor(routesFor(served));
  const usualPort = (): number => (server.address() as AddressInfo).port + 1;
  listenForHosts(server, homeTables({ post: served.post, addresses: ownAddresses, usualPort }), isOwnSocket);
  try {
    return `http://${LOOPBACK}:${await listen(server, LOOPBACK, port)}/`;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new InputError(`Cannot serve on port ${port}: ${message}`);
    throw new InputError(
      `Port ${port} is taken. If Keelson is already running, it is at http://${LOOPBACK}:${port}/\n` +
        "Your browser keeps your ships by port, so Keelson will not pick another by itself. Stop the other program, " +
        "or use `keelson serve --port N`, where the fleet starts afresh.",
    );
  }
}
