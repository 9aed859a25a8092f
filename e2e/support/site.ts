import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { createAppServer } from '../../bin/serve.js';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Starts a server on a free loopback port. */
export async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as { port: number };
  return {
    url: `http://127.0.0.1:${port}/`,
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const serve = (folder = DIST) => listen(createAppServer(folder));

/** As GitHub Pages does it: the files under a path, and 404.html for whatever is not one of them. */
export async function serveStatically(path: string) {
  const serveFile = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    const notFound = () =>
      response
        .writeHead(404, { 'Content-Type': 'text/html' })
        .end(readFileSync(`${DIST}/404.html`));
    if (!request.url!.startsWith(`/${path}`)) return notFound();
    request.url = request.url!.slice(path.length);
    serveFile(request, response, notFound);
  });
  const { url, stop } = await listen(server);
  return { url: url + path, stop };
}
