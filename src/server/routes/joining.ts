import { z } from 'zod';
import type { Action } from '../../kernel/dispatch.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import { playerName, whyNotJoin } from '../../season/seats.ts';
import { newId } from '../../store/ids.ts';
import { addMember, findMember, findOwner, type Member, personOf } from '../../store/members.ts';
import { collectOwnerLink } from '../../store/owner-link.ts';
import { findToken, hashOf, issueToken, type Token, type TokenKind } from '../../store/tokens.ts';
import { keepCookie, signIn, spectatorCookie } from '../access.ts';
import { obey } from '../commands.ts';
import { revoke, SINGLE_USE, signOutEverywhere } from '../links.ts';
import type { OpenGame } from '../open-game.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

/** What a link would do, for its bearer to agree to. */
export interface Offer {
  kind: TokenKind;
  game?: { id: string; title: string };
  /** Whose seat it is, unless it is open. */
  seat?: string;
  /** Whom it signs in. */
  member?: string;
  /** Its bearer is in that game already. */
  inGame: boolean;
  /** Why an invitation takes nobody new. */
  closed?: string;
}

/** No space, so that a receipt cannot pass for a link. */
const secret = z
  .string()
  .max(100)
  .transform((text) => text.replaceAll(' ', ''));

/** How long a phone that missed the answer may ask again, though its link works once. */
const RETRY_WITHIN = 15 * 60_000;

async function linkOf({ db, place, now }: Services, text: string): Promise<Token> {
  await collectOwnerLink(db, place);
  const token = await findToken(db, text, now());
  if (token && token.kind !== 'session' && token.kind !== 'calendar') return token;
  return refuse('dead-link', 'This link has been used, withdrawn or cut short. Ask for a new one.');
}

/** The member that a link signs in, if it is for somebody in particular. */
function addressee({ db }: Services, link: Token): Promise<Member | undefined> | undefined {
  if (link.kind === 'owner') return findOwner(db);
  return link.member ? findMember(db, link.member) : undefined;
}

function actionOf({ kind, seat }: Token): Action | undefined {
  if (kind === 'invitation') return { type: 'join' };
  if (kind === 'seat') return { type: 'take-seat', seat };
  return kind === 'organiser' ? { type: 'become-organiser' } : undefined;
}

function whyClosed({ match, ruleSet }: OpenGame): string | undefined {
  const season = ruleSet.tables?.season(match.state);
  return season && whyNotJoin(season)?.message;
}

export const joiningRoutes = [
  route({
    method: 'post',
    path: '/links/look',
    summary: 'Say what a link is for, without using it',
    returns:
      '`{ kind, game, seat, member, inGame, closed }`. `closed` says why an invitation takes nobody new.',
    access: 'anyone',
    body: z.object({ secret }),
    async handle({ services, body, member }): Promise<Offer> {
      const link = await linkOf(services, body.secret);
      const offer = {
        kind: link.kind,
        member: (await addressee(services, link))?.name,
        inGame: false,
      };
      if (!link.game) return offer;
      return services.host.visit(link.game, (open) => {
        const { id, match, ruleSet } = open;
        return {
          ...offer,
          game: { id, title: match.game.summary(match.state).title },
          seat: link.seat && ruleSet.seats(match.state).find((seat) => seat.id === link.seat)?.name,
          inGame:
            member !== undefined &&
            match.game.viewerOf(match.state, personOf(member)).seats.length > 0,
          closed: link.kind === 'invitation' ? whyClosed(open) : undefined,
        };
      });
    },
  }),

  route({
    method: 'post',
    path: '/links/use',
    summary: 'Use a link: join, take a seat, sign in or watch',
    returns: '`{ game }`, and a cookie.',
    access: 'anyone',
    body: z.object({
      secret,
      name: playerName.optional(),
      /** Random. A retry with the same one gets the same result. */
      attempt: z.string().min(16).max(100).optional(),
    }),
    inTurn: 'links',
    async handle({ services, context, body, member: signedIn }) {
      const { db, host, now } = services;
      const receipt = body.attempt && `${body.secret} ${body.attempt}`;
      const retried = receipt ? await findToken(db, receipt, now()) : undefined;
      const link = retried ?? (await linkOf(services, body.secret));
      if (link.kind === 'spectator') {
        keepCookie(context, spectatorCookie(must(link.game, 'game')), body.secret);
        return { game: link.game };
      }

      const newcomer = (): Member => ({
        id: receipt ? hashOf(receipt).slice(0, 16) : newId(),
        name: body.name ?? refuse('bad-input', 'Give your name.'),
        role: link.kind === 'owner' ? 'owner' : 'member',
      });
      const member = (await addressee(services, link)) ?? signedIn ?? newcomer();
      const action = retried ? undefined : actionOf(link);
      if (action) {
        const sender = { person: personOf(member), byHost: true };
        await host.visit(must(link.game, 'game'), (game) =>
          obey(services, game, `link:${newId()}`, action, sender),
        );
      }
      await addMember(db, member, now());
      if (SINGLE_USE.includes(link.kind) && !retried) {
        const { hash, ...grant } = link;
        // Each process that starts before there is an owner prints a link of its own.
        await revoke(services, link.kind === 'owner' ? { kind: 'owner' } : { hash });
        if (link.kind === 'restore') await signOutEverywhere(services, member.id);
        if (receipt)
          await issueToken(db, { ...grant, member: member.id }, now(), RETRY_WITHIN, receipt);
      }
      if (link.kind === 'restore' || member.id !== signedIn?.id) {
        const replaced = context.get('session');
        await signIn(services, context, member);
        if (replaced) await revoke(services, { hash: replaced.token });
      }
      return { game: link.game };
    },
  }),
];
