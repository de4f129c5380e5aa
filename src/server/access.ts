import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { type Person, SPECTATOR, type Viewer } from '../kernel/audience.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { findMember, type Member } from '../store/members.ts';
import { findToken } from '../store/tokens.ts';
import type { OpenGame } from './host.ts';
import type { Right } from './rule-set.ts';
import type { Services } from './services.ts';

export interface Session {
  member: Member;
  /** Its token's hash. */
  token: string;
}

export type Env = { Variables: { session: Session | undefined } };

export const SESSION_COOKIE = 'warclerk';

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 3600;

export function spectatorCookie(game: string): string {
  return `warclerk-watch-${game}`;
}

/** Where the browser found the club, which a reverse proxy says in a header. */
export function originOf(context: Context): string {
  const url = new URL(context.req.url);
  if (context.req.header('x-forwarded-proto') === 'https') url.protocol = 'https:';
  return url.origin;
}

/** Behind a proxy on this computer, every request comes from here, and the proxy names its sender last. */
export function senderAddress(context: Context): string {
  const peer = getConnInfo(context).remote.address ?? '';
  const forwarded = context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  return forwarded && /^((::ffff:)?127\.|::1$)/.test(peer) ? forwarded : peer;
}

export function keepCookie(context: Context, name: string, secret: string): void {
  const secure = originOf(context).startsWith('https:');
  setCookie(context, name, secret, {
    httpOnly: true,
    sameSite: 'Lax',
    secure,
    maxAge: COOKIE_SECONDS,
  });
}

/** So that a browser in use is never signed out by its cookie's age. */
export function renewSession(context: Context): void {
  keepCookie(context, SESSION_COOKIE, must(getCookie(context, SESSION_COOKIE), 'cookie'));
}

export async function findSession(
  { db, now }: Services,
  context: Context,
): Promise<Session | undefined> {
  const secret = getCookie(context, SESSION_COOKIE);
  const token = secret ? await findToken(db, secret, now()) : undefined;
  const member = token?.kind === 'session' && token.member && (await findMember(db, token.member));
  return token && member ? { member, token: token.hash } : undefined;
}

export function signedOut(): never {
  return refuse('signed-out', 'Open your invitation or your personal link to sign in.');
}

/** The hash of what lets this browser see the game: a member's session, or its spectator link. */
export async function admission(
  { db, now }: Services,
  context: Context<Env>,
  game: string,
): Promise<string> {
  const session = context.get('session');
  if (session) return session.token;
  const secret = getCookie(context)[spectatorCookie(game)];
  const token = typeof secret === 'string' ? await findToken(db, secret, now()) : undefined;
  return token?.kind === 'spectator' && token.game === game ? token.hash : signedOut();
}

export function personOf({ id, name, role }: Member): Person {
  return { id, name, owner: role === 'owner' };
}

export function requireAdmitted({ ruleSet, match }: OpenGame, member: Member | undefined): void {
  if (ruleSet.admits?.(match.state, member && personOf(member)) !== false) return;
  refuse('forbidden', 'The armies in this battle are secret, so only its players may see it.');
}

/** In a demo, and only there, its organiser can be any seat. */
export function viewerOf(game: OpenGame, member: Member | undefined, seat?: string): Viewer {
  const { match } = game;
  requireAdmitted(game, member);
  const viewer = member ? match.game.viewerOf(match.state, personOf(member)) : SPECTATOR;
  const switches = seat !== undefined && viewer.organiser && match.game.summary(match.state).demo;
  return switches ? { ...SPECTATOR, seats: [seat] } : viewer;
}

export function requireOrganiser(game: OpenGame, member: Member): void {
  if (!viewerOf(game, member).organiser) refuse('forbidden', 'Only an organiser can do that.');
}

/** An organiser has every right, and a rule set may give some to its players. */
export function requireRight(game: OpenGame, member: Member, right: Right): void {
  if (viewerOf(game, member).organiser) return;
  const { ruleSet, match } = game;
  if (!ruleSet.grants) requireOrganiser(game, member);
  else if (!ruleSet.grants(match.state, personOf(member), right)) {
    refuse('forbidden', 'That is for another player to do.');
  }
}
