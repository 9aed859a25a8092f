import { once } from 'node:events';
import type { Server } from 'node:http';
import { fileURLToPath } from 'node:url';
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
