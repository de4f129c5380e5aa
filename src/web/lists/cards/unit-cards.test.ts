import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { listOf, quick } from '../../../../test/support/check-lists.ts';
import { ironVigil } from '../../../forces/samples/iron-vigil.ts';
import { UnitCards } from './unit-cards.tsx';

const cards = (list) => renderToStaticMarkup(createElement(UnitCards, { list }));
const words = (list) =>
  cards(list)
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');

test('a card shows stats, weapons, linked rules, the leader and specialists', () => {
  const patrol = ironVigil.lists[400];
  expect(words(patrol)).toContain('WS BS S T W I A Ld Sv 5 4 4 4 2 4 4 10 3+/5++');
  expect(words(patrol)).toContain('3 × Vigil rifle Warden 24&quot; S4 AP4 Rapid Fire');
  expect(words(patrol)).toContain('Force leader: Castellan');
  expect(cards(patrol)).toContain('href="/rules/CORE-82"');
  expect(words(ironVigil.lists[200])).toContain('Specialist: Breaker with Tank Hunters');
});

test('a card says what is missing and what is not automated', () => {
  const text = words(
    listOf([{ ...quick('Rangers', 'Troops', 5), rules: [{ name: 'Old Hands' }] }]),
  );
  expect(text).toContain('No profile in this list');
  expect(text).toContain('Not automated Old Hands');
});
