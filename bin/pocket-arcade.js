#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createAppServer } from './serve.js';

const HELP = `Serves Pocket Arcade.

Usage: pocket-arcade [--port <number>] [--host <address>]

  --port   The port to listen on. Default: 4173. 0 picks a free one.
  --host   The address to listen on. Default: 127.0.0.1, this machine only.
           0.0.0.0 lets other devices on the network play.
  --help   Show this text.`;

const PLAIN_HTTP_NOTE =
  'Other devices can play over plain HTTP, but installing and offline play need HTTPS.';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${error.message}\n\n${HELP}`);
  }
}

/** The addresses that a browser can open; "every interface" is not one. */
function reachableAt(address) {
  if (address !== '0.0.0.0' && address !== '::') return [address];
  return Object.values(networkInterfaces())
    .flat()
    .filter(({ family }) => family === 'IPv4')
    .map((each) => each.address);
}

function announce({ address, port }) {
  for (const each of reachableAt(address)) {
    console.log(`Pocket Arcade is at http://${each.includes(':') ? `[${each}]` : each}:${port}/`);
  }
  const isLoopback = address.startsWith('127.') || address === '::1';
  if (!isLoopback) console.log(PLAIN_HTTP_NOTE);
}

function serve({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    fail(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  // Node reads an empty host as every interface.
  if (!host) fail('--host takes an address, such as 127.0.0.1.');
  const server = createAppServer(fileURLToPath(new URL('../dist', import.meta.url)));
  server.on('error', (error) =>
    fail(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is busy. Stop what is using it, or pick another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${error.message}`,
    ),
  );
  server.listen(Number(port), host, () => announce(server.address()));
}

const options = readOptions();
if (options.help) console.log(HELP);
else serve(options);
