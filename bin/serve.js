import { createServer } from 'node:http';
import sirv from 'sirv';

/** Hashed files never change; all the rest must be asked for again, or updates are never seen. */
function setHeaders(response, path) {
  const isHashed = path.startsWith('/assets/');
  response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
}

/** A chat program may have escaped the `#` of one of the app's links. */
function pageFor(url) {
  // Only the first: a level's name may hold another.
  const hash = /%23(.*)/.exec(url)?.[1] ?? '/not-found';
  return `/#${hash}`;
}

/** A server for a built app, not yet listening. */
export function createAppServer(folder) {
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders });
  return createServer((request, response) =>
    serveFile(request, response, () => {
      // A person who mistyped an address gets the app's own page for that, with a way home.
      const isPage = request.headers.accept?.includes('text/html');
      response
        .writeHead(isPage ? 302 : 404, isPage ? { Location: pageFor(request.url) } : {})
        .end();
    }),
  );
}
