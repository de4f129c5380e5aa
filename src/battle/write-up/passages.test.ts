import { expect, test } from 'vitest';
import { ann, annsBattle, bob, cy } from '../../../test/support/lobby.ts';
import { enclosureOf, passageOf } from './passages.ts';

function fought() {
  const game = annsBattle().begin();
  game.run(bob, 'concede', { seat: 'p2' });
  game.state.turn = 2;
  return game;
}
const write = ({ run }, person, section, revision = 0) =>
  run(person, 'write-up', { section, revision, text: `By ${person.name}` });

test('CLUB-22: those who played may write up any turn of a finished battle', () => {
  expect(() => write(annsBattle(), ann, 'opening')).toThrow('not over yet');
  const game = fought();
  expect(() => write(game, cy, 'opening')).toThrow('Only those who played');
  expect(() => write(game, ann, 3)).toThrow('had no turn 3');
  for (const section of [1, 2, 'result']) write(game, bob, section);
  const texts = ['opening', 1, 2, 'result'].map((section) => passageOf(game.state, section).text);
  expect(texts).toEqual(['', 'By Bob', 'By Bob', 'By Bob']);
});

test('CLUB-22: a change to a part that somebody else has changed meanwhile is refused', () => {
  const game = fought();
  write(game, bob, 'forces');
  expect(() => write(game, ann, 'forces')).toThrow('Somebody else has just changed');
  write(game, ann, 'forces', 1);
  expect(passageOf(game.state, 'forces')).toMatchObject({ text: 'By Ann', revision: 2 });
});

test('HERO-21: a file is enclosed with a report, and taken out again', () => {
  const { run, state } = fought();
  const enclosure = { name: 'raid.yaml', text: 'name: Raid' };
  run(ann, 'enclose', { enclosure });
  expect(enclosureOf(state)).toEqual(enclosure);
  run(ann, 'enclose', { enclosure: null });
  expect(enclosureOf(state)).toBeUndefined();
});
