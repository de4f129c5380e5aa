import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { mapValues } from 'es-toolkit';
import WebSocket from 'ws';
import { generateMap } from '../../src/games/map-campaign/map/generate.ts';

export const secretOf = (link) => new URL(link.url ?? link).hash.slice(1);

/** One browser: it keeps its cookies, and calls the routes of the club at `club.url`. */
export class Phone {
  constructor(club, cookies = {}) {
    this.club = club;
    this.cookies = { ...cookies };
  }

  /** The same browser, after the club has been started again somewhere else. */
  at(club) {
    return new Phone(club, this.cookies);
  }

  get cookie() {
    return Object.entries(this.cookies)
      .map((pair) => pair.join('='))
      .join('; ');
  }

  /** Bytes go as a file, a string as it is, and anything else as JSON. */
  async send(method, path, body, headers = {}) {
    const file = body instanceof Uint8Array;
    const type = file ? 'application/octet-stream' : 'application/json';
    const sent = file || typeof body === 'string' ? body : JSON.stringify(body);
    // `fetch` takes longer to ask than the club does to answer.
    const response = await new Promise((resolve, reject) => {
      const usual = {
        cookie: this.cookie,
        'content-type': type,
        ...(sent && { 'content-length': Buffer.byteLength(sent) }),
      };
      const options = { method, headers: { ...usual, ...headers } };
      request(`${this.club.url}/api/v1${path}`, options, resolve).on('error', reject).end(sent);
    });
    for (const cookie of response.headers['set-cookie'] ?? []) {
      const [name, value] = cookie.split(';')[0].split('=');
      this.cookies[name] = value;
    }
    const bytes = Buffer.concat(await response.toArray());
    const json = response.headers['content-type']?.includes('json');
    return {
      status: response.statusCode,
      headers: mapValues(response.headers, String),
      bytes,
      body: json ? JSON.parse(bytes) : undefined,
    };
  }

  /** The answer to a call that must succeed. */
  async call(method, path, body) {
    const answer = await this.send(method, path, body);
    assert(answer.status < 300, `${method} ${path}: ${answer.status} ${answer.bytes}`);
    return answer.body;
  }

  get = (path) => this.call('GET', path);
  post = (path, body) => this.call('POST', path, body);
  put = (path, body) => this.call('PUT', path, body);
  delete = (path) => this.call('DELETE', path);

  tryLink = (link, more) => this.send('POST', '/links/use', { secret: secretOf(link), ...more });

  async use(link, name) {
    await this.post('/links/use', { secret: secretOf(link), name });
    return this;
  }

  link = (game, kind, seat) => this.post(`/games/${game}/links`, { kind, seat });
  page = (game) => this.get(`/games/${game}`);
  log = (game) => this.get(`/games/${game}/log`);
  member = async () => (await this.get('/me')).member;

  tryCommand = (game, action, more) =>
    this.send('POST', `/games/${game}/commands`, { id: randomUUID(), action, ...more });

  command = (game, action, more) =>
    this.post(`/games/${game}/commands`, { id: randomUUID(), action, ...more });

  /** This browser's own prompt of a kind. */
  async prompt(game, kind) {
    const { prompts, viewer } = await this.page(game);
    return prompts.find(
      (open) => open.kind === kind && viewer.seats.some((seat) => open.seats.includes(seat)),
    );
  }

  async answer(game, kind, answer) {
    await this.command(game, {
      type: 'answer',
      prompt: (await this.prompt(game, kind)).id,
      answer,
    });
  }

  /** Opens the live socket, or rejects with the status that refused it. */
  async listen(game, headers = {}) {
    const address = `${this.club.url}/api/v1/live${game ? `?game=${game}` : ''}`;
    const socket = new WebSocket(address, { headers: { cookie: this.cookie, ...headers } });
    const messages = [];
    socket.on('message', (message) => messages.push(String(message)));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    return {
      socket,
      closed,
      /** Resolves with the receipt, or with nothing if the socket closes first. */
      command(action, { id = randomUUID(), ...more } = {}) {
        socket.send(JSON.stringify({ id, action, ...more }));
        return new Promise((resolve) => {
          const read = (message) => {
            const receipt = JSON.parse(message);
            if (receipt.id !== id) return;
            socket.off('message', read);
            resolve(receipt);
          };
          socket.on('message', read);
          closed.then(() => resolve(undefined));
        });
      },
      /** Everything sent so far: a pong cannot overtake it. */
      async heard() {
        socket.ping();
        await once(socket, 'pong');
        return [...messages];
      },
    };
  }
}

export const signInOwner = (club) => new Phone(club).use(club.ownerLink, 'Olive');

const map = generateMap({ players: 4, shape: 'hexes', seed: 'club' });

export async function foundCampaign(organiser, setup = {}) {
  const { id } = await organiser.post('/games', {
    ruleSet: 'map-campaign',
    setup: { title: 'Ash Wastes', zone: 'UTC', map, ...setup },
  });
  return id;
}

/** A browser for each name, seated in that order. */
export async function invite(organiser, game, names) {
  const link = await organiser.link(game, 'invitation');
  const players = [];
  for (const name of names) players.push(await new Phone(organiser.club).use(link, name));
  return players;
}
