import { expect, test } from 'vitest';
import { clerk, realSetup, TablePhone } from '../../../test/support/real-table.ts';
import { pagesOf } from './notebook.ts';
import { afterUpheaval, sentAnyway, takenBack } from './upheaval.ts';

const lost = (unit) => ({ type: 'lost', unit });

/** A phone whose journal has `known` after the set-up, and whose notes are `unsent`. */
function phoneWith(known, unsent) {
  const phone = new TablePhone(realSetup()).playTo(0, 'shooting');
  for (const action of known) phone.enter(action);
  phone.book = { journal: pagesOf(phone.book), notes: [] };
  for (const action of unsent) phone.enter(action);
  return phone.book;
}

const after = (book, journal) => afterUpheaval(clerk, book, { why: 'restored', journal });
const actionsOf = ({ notes }) => notes.map(({ action }) => action);

test('CLUB-36: a phone that knows nothing which the club lacks just catches up', () => {
  const { journal } = phoneWith([lost(1), lost(3)], []);
  expect(after(phoneWith([lost(1)], []), journal)).toEqual({ journal, notes: [] });
});

test('CLUB-36: a note that the club took without the phone hearing is not offered again', () => {
  const { journal } = phoneWith([lost(1)], []);
  const held = after(phoneWith([], [lost(1), lost(3)]), journal);

  expect(actionsOf(held)).toEqual([lost(3)]);
  expect(actionsOf(sentAnyway(clerk, held, journal))).toEqual([lost(3)]);
});

test('CLUB-36: what the restore took back is shown, even with nothing to send', () => {
  const { journal } = phoneWith([], []);
  const held = after(phoneWith([lost(1)], []), journal);

  expect(held.upheaval).toEqual({ why: 'restored', journal });
  expect(takenBack(clerk, held, journal)).toEqual([held.journal.at(-1)]);
});

test('CLUB-36: an undo is sent only to the journal that it was made on', () => {
  const book = phoneWith([lost(1), lost(3)], [{ type: 'undo' }]);

  expect(sentAnyway(clerk, book, book.journal).notes).toHaveLength(1);
  expect(sentAnyway(clerk, book, book.journal.slice(0, -1))).toBeUndefined();
});
