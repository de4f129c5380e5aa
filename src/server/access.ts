import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { SPECTATOR, type Viewer } from '../kernel/audience.ts';
import { must, refuse } from '../kernel/refusal.ts';
import { type Member, personOf } from '../store/members.ts';
import { openSession, type Session, sessionOf } from '../store/sessions.ts';
import { findToken, hashOf } from '../store/tokens.ts';
import type { Flags } from './address.ts';
import type { OpenGame } from './open-game.ts';
import type { Right } from './rule-set.ts';
import type { Services } from './services.ts';

export type Env = { Variables: { session: Session | undefined } };

export const SESSION_COOKIE = 'warclerk';

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 3600;

export function spectatorCookie(game: string): string {
  return `warclerk-watch-${game}`;
}

/** Warclerk itself speaks plain HTTP, so this is a reverse proxy's word. */
export function isHttps(context: Context): boolean {
  return context.req.header('x-forwarded-proto') === 'https';
}

/** Where the browser found the club. */
export function originOf(context: Context): string {
  const url = new URL(context.req.url);
  if (isHttps(context)) url.protocol = 'https:';
  return url.origin;
}

/** Behind a proxy, every request comes from there, and the proxy names its sender last. */
export function senderAddress(context: Context, { trustProxy }: Flags): string {
  const peer = getConnInfo(context).remote.address ?? '';
  const forwarded = context.req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  const trusted = trustProxy || /^((::ffff:)?127\.|::1$)/.test(peer);
  return forwarded && trusted ? forwarded : peer;
}

/** A `__Host-` cookie is secure, and no other host of the same domain can plant one. */
function prefixOf(context: Context): 'host' | undefined {
  return isHttps(context) ? 'host' : undefined;
}

function cookieOf(context: Context, name: string): string | undefined {
  return getCookie(context, name, prefixOf(context));
}

export function forgetSession(context: Context): void {
  deleteCookie(context, SESSION_COOKIE, { prefix: prefixOf(context) });
  // Its pictures go. What the pages keep stays, since it may be entries that have yet to be sent.
  if (isHttps(context)) context.header('Clear-Site-Data', '"cache"');
}

export function keepCookie(context: Context, name: string, secret: string): void {
  setCookie(context, name, secret, {
    httpOnly: true,
    sameSite: 'Lax',
    prefix: prefixOf(context),
    maxAge: COOKIE_SECONDS,
  });
}

export async function signIn(
  { db, now }: Services,
  context: Context,
  member: Member,
): Promise<void> {
  keepCookie(context, SESSION_COOKIE, await openSession(db, member.id, now()));
}

/** So that a browser in use is never signed out by its cookie's age. */
export function renewCookie(context: Context): void {
  keepCookie(context, SESSION_COOKIE, must(cookieOf(context, SESSION_COOKIE), 'cookie'));
}

export async function findSession(
  { db, now }: Services,
  context: Context,
): Promise<Session | undefined> {
  const secret = cookieOf(context, SESSION_COOKIE);
  return secret ? sessionOf(db, hashOf(secret), now()) : undefined;
}

export function signedOut(): never {
  return refuse(
    'signed-out',
    'This browser is not signed in. Open your invitation or your personal link, or ask your organiser for a new link.',
  );
}

/** The hash of this browser's spectator link to the game. */
export async function spectatorPass(
  { db, now }: Services,
  context: Context,
  game: string,
): Promise<string | undefined> {
  const secret = cookieOf(context, spectatorCookie(game));
  const token = secret ? await findToken(db, secret, now()) : undefined;
  return token?.kind === 'spectator' && token.game === game ? token.hash : undefined;
}

/** The hash of what lets this browser see the game: a member's session, or its spectator link. */
export async function admission(
  services: Services,
  context: Context<Env>,
  game: string,
): Promise<string> {
  return (
    context.get('session')?.token ?? (await spectatorPass(services, context, game)) ?? signedOut()
  );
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
