import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Stands in for Discord and Slack, on loopback. Push `[status, headers]` on `answers` to fail a post. */
export async function openChat() {
  const [posts, answers] = [[], []];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    const [status, headers] = answers.shift() ?? [200];
    posts.push({ path: request.url, body, status });
    if (status === 'hang up') request.socket.destroy();
    else response.writeHead(status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    posts,
    answers,
    chatAddresses: { Discord: [`${origin}/discord/`], Slack: [`${origin}/slack/`] },
    discord: `${origin}/discord/1/hush-hush`,
    slack: `${origin}/slack/T1/hush-hush`,
  };
}
