import { z } from 'zod';
import type { Command } from '../../kernel/game.ts';
import { key, line, paragraph } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { peopleIn } from '../lobby/seats.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';

/** CLUB-22: what the players add to a battle's report. Each part is a paper that all may read. */

export const MAX_PHOTOS = 6;
export const MAX_PASSAGE = 8000;
const MAX_ENCLOSURE = 500_000;
const PREFIX = 'write-up:';

const passageSchema = z.object({
  /** In place of the usual one. The opening's is the report's title. */
  heading: line(100).optional(),
  text: paragraph(MAX_PASSAGE).default(''),
  photos: z
    .array(z.object({ id: key, caption: paragraph(200).default('') }))
    .max(MAX_PHOTOS)
    .default([]),
});

/** A file that goes with the report. */
const enclosureSchema = z.object({ name: line(100), text: z.string().max(MAX_ENCLOSURE) });

export type Passage = z.infer<typeof passageSchema> & { revision: number };
export type Enclosure = z.infer<typeof enclosureSchema>;
/** A number is a game turn. */
export type Section = 'opening' | 'forces' | number | 'result';

const UNWRITTEN: Passage = { text: '', photos: [], revision: 0 };

export function passageOf({ papers }: Battle, section: Section): Passage {
  return (papers?.[PREFIX + section]?.content as Passage | undefined) ?? UNWRITTEN;
}

export function enclosureOf({ papers }: Battle): Enclosure | undefined {
  return papers?.[`${PREFIX}enclosure`]?.content as Enclosure | undefined;
}

export function isWriting(event: BattleEvent): boolean {
  return event.type === 'filed' && event.id.startsWith(PREFIX);
}

function writing<Args>(
  args: z.ZodType<Args>,
  write: (battle: Battle, args: Args) => [part: string, content: unknown],
): Command<Battle, BattleEvent, Args> {
  return {
    by: 'member',
    args,
    run({ state, person, announce }, given) {
      if (!person || !peopleIn(state).includes(person.id))
        refuse('forbidden', 'Only those who played can write the report.', 'CLUB-22');
      if (!state.result) refuse('not-finished', 'The battle is not over yet.', 'CLUB-22');
      const [part, content] = write(state, given);
      announce({ type: 'filed', id: PREFIX + part, paper: content ? { content } : null });
    },
  };
}

export const writeUpCommands = {
  /** `revision` is the one that was edited, so that nobody writes over what they have not read. */
  'write-up': writing(
    passageSchema.extend({
      section: z.union([z.enum(['opening', 'forces', 'result']), z.int().min(1)]),
      revision: z.int().min(0),
    }),
    (battle, { section, revision, ...passage }) => {
      if (typeof section === 'number' && section > battle.turn)
        refuse('not-found', `The battle had no turn ${section}.`);
      if (revision !== passageOf(battle, section).revision)
        refuse(
          'stale',
          'Somebody else has just changed this part. Copy your text, and open it again.',
        );
      return [`${section}`, { ...passage, revision: revision + 1 }];
    },
  ),
  enclose: writing(z.object({ enclosure: enclosureSchema.nullable() }), (_, { enclosure }) => [
    'enclosure',
    enclosure,
  ]),
};
