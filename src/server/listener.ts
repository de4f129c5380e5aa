import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { WebSocketServer } from 'ws';
import { refuse } from '../kernel/refusal.ts';

export interface Listener {
  host: string;
  port: number;
  /** Frees the port at once. Answers already on their way get `grace` milliseconds. */
  close(grace: number): Promise<void>;
}

type Fetch = Parameters<typeof createAdaptorServer>[0]['fetch'];

/** Often enough that proxies keep an idle socket open, and a vanished phone's is noticed. */
const PING_EVERY = 25_000;

export async function listen(fetch: Fetch, host: string, port: number): Promise<Listener> {
  // Pages only listen, so there is no reason to take a message of any size.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  const server = createAdaptorServer({ fetch, websocket: { server: sockets } }) as Server;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      refuse('port-in-use', `Port ${port} is in use. Choose another with --port.`);
    refuse('cannot-listen', `Cannot listen on ${host}, port ${port}: ${message}`);
  }
  const pings = setInterval(() => {
    for (const socket of sockets.clients) socket.ping();
  }, PING_EVERY);

  return {
    host,
    port: (server.address() as AddressInfo).port,
    async close(grace) {
      clearInterval(pings);
      const closed = once(server.close(), 'close');
      for (const socket of sockets.clients) socket.terminate();
      const overdue = setTimeout(() => server.closeAllConnections(), grace);
      await closed;
      clearTimeout(overdue);
    },
  };
}
