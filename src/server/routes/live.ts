import { upgradeWebSocket } from '@hono/node-server';
import { z } from 'zod';
import { key } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { admission, personOf } from '../access.ts';
import { route } from '../route.ts';

export const liveRoutes = [
  route({
    method: 'get',
    path: '/live',
    summary:
      "A WebSocket that names a game whenever it changes for you. A spectator must give their link's game",
    returns: 'Messages of `{ game }`.',
    access: 'anyone',
    query: z.object({ game: key.optional() }),
    async handle({ services, context, member, query: { game } }) {
      const token = await admission(services, context, game ?? '');
      if (context.req.header('upgrade')?.toLowerCase() !== 'websocket')
        refuse('bad-input', 'This is a WebSocket.');
      let stop: (() => void) | undefined;
      return upgradeWebSocket(context, {
        onOpen(_event, socket) {
          const person = member ? personOf(member) : null;
          stop = services.live.watch({
            person,
            token,
            game,
            send: (message) => socket.send(message),
            close: () => socket.close(),
          });
        },
        onClose: () => stop?.(),
      });
    },
  }),
];
