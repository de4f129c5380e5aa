import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import type { z } from 'zod';
import { accept, key } from '../kernel/input.ts';
import { refuse } from '../kernel/refusal.ts';
import type { Member } from '../store/members.ts';
import { admission, type Env, signedOut } from './access.ts';
import {
  isDeclaredWithin,
  readBytes,
  readChunks,
  readJson,
  tooLarge,
  USUAL_VALUES,
} from './body.ts';
import type { Services } from './services.ts';

/**
 * `watcher` is any member, or the bearer of a spectator link to the path's `{game}`. `organiser` is a
 * member who may start events. What one game allows is for the handler or its rules to say.
 */
type Access = 'anyone' | 'watcher' | 'member' | 'organiser' | 'owner';

interface Call<A extends Access, Body, Query> {
  context: Context<Env>;
  services: Services;
  member: A extends 'anyone' | 'watcher' ? Member | undefined : Member;
  /** A part of the path, checked to be an id. */
  param(name: string): string;
  body: Body;
  query: Query;
  /** The body of an upload. */
  bytes(): Promise<Uint8Array>;
  /** Or of one that is streamed. */
  chunks(): AsyncIterable<Uint8Array>;
}

export interface Route<A extends Access = Access, Body = unknown, Query = unknown> {
  method: 'get' | 'post' | 'put' | 'delete';
  /** Under `/api/v1`, with `{name}` for each id. */
  path: string;
  summary: string;
  /** What the answer holds. Left out, there is none. */
  returns?: string;
  access: A;
  body?: z.ZodType<Body>;
  /** For the description, where `body` leaves part of the checking to a game. */
  describedBody?: z.ZodType;
  query?: z.ZodObject & z.ZodType<Query>;
  /** The body is a file's bytes. */
  upload?: boolean | 'streamed';
  /** In megabytes. */
  limit?: number;
  /** The most that a JSON body may hold. */
  values?: number;
  /** Calls that name the same turn are handled one at a time in the whole club, so that a check still holds when it is acted on. */
  inTurn?: string;
  /** Returns a `Response`, something to send as JSON, or nothing. */
  handle(call: Call<A, Body, Query>): unknown;
}

export const API = '/api/v1';

const USUAL_LIMIT = 1;

export function route<A extends Access, Body, Query>(own: Route<A, Body, Query>): Route {
  return own as Route;
}

async function admit(services: Services, context: Context<Env>, access: Access): Promise<void> {
  if (access === 'anyone') return;
  if (access === 'watcher') {
    await admission(services, context, context.req.param('game') ?? '');
    return;
  }
  const { role } = context.get('session')?.member ?? signedOut();
  if (access === 'owner' && role !== 'owner')
    refuse('forbidden', "Only the club's owner can do that.");
  if (access === 'organiser' && role === 'member')
    refuse('forbidden', "Ask the club's owner to make you an organiser.");
}

export function mount(app: Hono<Env>, services: Services, own: Route): void {
  const { method, path, access, limit = USUAL_LIMIT, values = USUAL_VALUES } = own;
  app.on(
    method,
    API + path.replaceAll(/{(\w+)}/g, ':$1'),
    async (context, next) => {
      await admit(services, context, access);
      await next();
    },
    // It would hold the whole of a body whose length is not declared, and is slow with any.
    except(
      (context) => own.upload === 'streamed' || isDeclaredWithin(context, limit),
      bodyLimit({ maxSize: limit * 2 ** 20, onError: () => tooLarge(limit) }),
    ),
    async (context) => {
      const call: Call<Access, unknown, unknown> = {
        context,
        services,
        member: context.get('session')?.member,
        param: (name) =>
          key.safeParse(context.req.param(name)).data ??
          refuse('not-found', `There is no such ${name}.`),
        body: own.body && accept(own.body, await readJson(context, values)),
        query: own.query && accept(own.query, context.req.query()),
        bytes: () => readBytes(context),
        chunks: () => readChunks(context, limit),
      };
      const handle = async (): Promise<unknown> => own.handle(call);
      const answer = await (own.inTurn ? services.peers.inTurn(own.inTurn, handle) : handle());
      if (answer instanceof Response) return answer;
      return answer === undefined ? context.body(null, 204) : context.json(answer);
    },
  );
}
