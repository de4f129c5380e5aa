import type { ListRule } from './verdict.ts';

/** The builder finds these, and the list carries them, so that no verdict needs the catalogue. */
export const armyBook: ListRule = {
  id: 'CLUB-10',
  list: ({ units, bookFaults = [] }) =>
    bookFaults.map(({ unit, message, question }) => ({
      topic: 'book',
      units: units.filter(
        ({ id, partOf }) => unit !== undefined && [id, partOf?.unit].includes(unit),
      ),
      facts: [message],
      message,
      ask: question ? { question, legalIf: true } : undefined,
    })),
};
