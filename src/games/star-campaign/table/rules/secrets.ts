import type { ExtraRule } from '../../../../battle/briefing.ts';
import type { Rule } from '../../../../battle/field.ts';
import type { Bulletin } from '../../../../battle/terms.ts';

/** It says the same whether or not anybody has one, since the phone may be passed round. */
const AT_A_REAL_TABLE: Bulletin = {
  text: 'Any secret abilities, and any rule of this place, are in your own briefing.',
  rule: 'STAR-6',
  reminder: true,
};

/** STAR-6 and STAR-39. A page holds only the papers that its reader may read. */
export const secretBriefings: Rule = {
  id: 'STAR-6',
  name: 'Secrets',
  bulletins({ battle: { table, turn, seats, papers } }) {
    if (table.real) return turn <= 1 ? [AT_A_REAL_TABLE] : undefined;
    return seats.flatMap(({ id, side }) => {
      const secrets = (papers?.[`secrets:${id}`]?.content ?? []) as ExtraRule[];
      return secrets.map(({ rule, title, text }) => {
        return { text: `Known only to you. ${title}: ${text}`, rule, side, reminder: true };
      });
    });
  },
};
