import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Rule } from '../../../../battle/field.ts';
import { sideOfSeat } from './bearers.ts';

/** STAR-6 and STAR-39. A page holds only the papers that its reader may read. */
export const secretBriefings: Rule = {
  id: 'STAR-6',
  name: 'Secrets',
  bulletins: ({ battle }) =>
    battle.seats.flatMap(({ id }) => {
      const secrets = battle.papers?.[`briefing:${id}`]?.content as ExtraRule[] | undefined;
      return (secrets ?? []).map(({ rule, title, text }) => ({
        text: `Known only to you. ${title}: ${text}`,
        rule,
        side: sideOfSeat(battle, id),
        reminder: true,
      }));
    }),
};
