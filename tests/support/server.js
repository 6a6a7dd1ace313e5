// Serves the page's files to Chromium, and passes its commands on to the bridge.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request as forward } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LAG_MS } from "./lag.js";
import { ROOT } from "./scratch.js";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

function passOn(request, response, url) {
  const onward = forward(url, { method: "POST", agent: false }, (reply) => {
    response.writeHead(reply.statusCode, { "content-type": reply.headers["content-type"] ?? "" });
    reply.pipe(response);
  });
  onward.on("error", () => response.destroy());
  request.pipe(onward);
}

async function sendFile(response, path, script) {
  let content = await readFile(join(ROOT, "ui", path)).catch(() => null);
  if (script && path === "/index.html")
    content = `${content}`.replace("<head>", () => `<head><script>${script}</script>`);
  if (content) response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "" }).end(content);
  else response.writeHead(404).end();
}

/** `script` runs before the page's own. */
export async function servePage(bridge, script) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, bridge.address);
    if (LAG_MS) await sleep(Math.random() * LAG_MS);
    if (pathname.startsWith("/bridge/")) passOn(request, response, bridge.address + pathname.slice("/bridge".length));
    else await sendFile(response, pathname, script);
  });
  // A connection that timed out just as the page reused it would fail a command.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
