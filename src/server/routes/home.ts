import { holdsAny } from '../../kernel/audience.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { type Listing, listGames } from '../../store/listings.ts';
import type { Member } from '../../store/members.ts';
import { personOf } from '../../store/members.ts';
import { Outage } from '../../store/outage.ts';
import type { OpenGame } from '../open-game.ts';
import { route } from '../route.ts';
import { RULE_SETS } from '../rule-sets.ts';

export interface HomeGame extends Listing {
  /** The member plays in it or organises it. */
  mine: boolean;
  /** What is theirs to answer, without options. */
  prompts: Prompt[];
  /** The time zone of the prompts' deadlines. */
  zone?: string;
  /** It could not be opened. */
  broken?: true;
}

function toDo(game: OpenGame, member: Member): Pick<HomeGame, 'prompts' | 'zone'> {
  const { match, ruleSet } = game;
  const viewer = game.match.game.viewerOf(game.match.state, personOf(member));
  const prompts = match.openPrompts().filter(({ seats }) => holdsAny(viewer, seats));
  return { prompts: structuredClone(prompts), zone: ruleSet.zone?.(match.state) };
}

export const homeRoutes = [
  route({
    method: 'get',
    path: '/games',
    summary: "The club's games, and what you have to do in each",
    returns:
      '`[{ id, ruleSet, title, billing, stage, finished, demo, solo, mine, prompts, zone }]`.',
    access: 'member',
    async handle({ services: { db, host, health }, member }): Promise<HomeGame[]> {
      const ruleSets = RULE_SETS.map(({ game }) => game.id);
      const listed = await listGames(db, member.id, ruleSets);
      return Promise.all(
        listed.map(async (listing) => {
          const row = { ...listing, prompts: [] };
          if (!row.mine || listing.finished) return row;
          try {
            return { ...row, ...(await host.visit(listing.id, (game) => toDo(game, member))) };
          } catch (err) {
            if (err instanceof Outage) throw err;
            health.report(err, 'A game could not be opened', { game: listing.id });
            return { ...row, broken: true };
          }
        }),
      );
    },
  }),
];
