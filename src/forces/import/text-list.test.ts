import { expect, test } from 'vitest';
import { bytes } from '../../../test/support/selections.ts';
import { importList } from './import-list.ts';
import { summaryOf } from './summary.ts';

const EXPORTS = {
  BattleScribe: `++ Patrol 0CP (Marsh Wardens) [9 PL, -1CP, 1,150pts] ++
+ Configuration [-1CP] +
Doctrine [-1CP]: Wading
+ HQ [4 PL, 1,060pts] +
Reeve [4 PL, 1,060pts]: Warlord, Gaff [5pts]
+ Troops +
Wardens [5 PL, 90pts]
. Categories: Infantry
. A: carbines
. . 8x Warden [64pts]: 8x Carbine
. Sergeant: Gaff
++ Total: [9 PL, 1,150pts] ++`,
  'early BattleScribe': `+++ Fen Patrol (1150pts) +++
++ Marsh Wardens: Codex (2009) (Standard) (1150pts) ++
+ HQ (1060pts) +
Reeve (1060pts) [Gaff (5pts)]
+ Troops (90pts) +
Wardens (90pts)
····8x Warden (64pts) [8x Carbine]
····Sergeant [Gaff]`,
  'full BattleScribe': `++ Standard (Marsh Wardens: Codex (2009)) [1,150pts] ++
+ HQ +
Reeve [1,060pts]
Selections: Gaff [5pts]
+ Troops +
Wardens [90pts]
Selections: Nets [10pts]
Categories: Infantry
. 8x Warden [64pts]
. Selections: 8x Carbine
. Sergeant`,
  'New Recruit': `Marsh Wardens - Fen Patrol - [1150 pts]
# ++ Army Roster ++ [1150 pts]
## HQ [1060 pts]
Reeve [1060 pts]: Gaff
## Troops [90 pts]
Wardens [90 pts]:
• 8x Warden: Carbine
• 1x Sergeant: Gaff`,
  tournament: `++++++++
+ FACTION KEYWORD: Marsh Wardens
+ TOTAL ARMY POINTS: 1150pts
++++++++
HQ
Char1: 1x Reeve (1060 pts): Gaff
Enhancement: Old Lantern (+10 pts)
TROOPS
9x Wardens (90 pts): 9 with Carbine`,
  'official app': `Fen Patrol (1.150 Points)
Marsh Wardens
Strike Force (2000 Points)
HQ
Reeve (1060 Points)
  • Warlord
  • 2x Gaff
    1x Lantern
TROOPS
Wardens (90 Points)
  • 1x Decoy
  • 1x Sergeant
     ◦ 1x Gaff
  • 8x Warden
    • 8x Carbine
      8x Knife`,
};

const SAVED = {
  'as written': (text) => text,
  'with CRLF, a BOM and empty rows': (text) => `\uFEFF\r\n${text.replaceAll('\n', ' \r\n\r\n')}`,
  'under a greeting': (text) => `My list for Friday\n\n${text}`,
  'with hard spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'marked up for a forum': (text) => text.replace(/^[+\w].*/gm, '[b][size=125]$&[/size][/b]'),
  'marked up for a chat': (text) => text.replace(/^[+\w].*/gm, '**$&**'),
};

for (const [how, saved] of Object.entries(SAVED)) {
  test.each(Object.entries(EXPORTS))(`the %s export, ${how}`, (_, text) => {
    const { list, warnings } = importList(bytes(saved(text)));

    expect(summaryOf(list)).toMatchObject([
      { name: 'Reeve', slot: 'HQ', models: 1, points: 1060 },
      { name: 'Wardens', slot: expect.stringMatching(/^troops$/i), models: 9, points: 90 },
    ]);
    expect(warnings.join()).not.toContain('add up');
  });
}

test.each(Object.entries(EXPORTS))(
  'the %s export that lost a unit warns of its total',
  (_, text) => {
    const { warnings } = importList(bytes(text.replace(/^(9x )?Wardens.*/m, '')));

    expect(warnings).toContain('The file states 1150 points, but its units add up to 1060.');
  },
);

test('only the words of a later edition mark a text export as one', () => {
  expect(importList(bytes(EXPORTS.BattleScribe)).list.laterEdition).toBe(true);
  expect(importList(bytes(EXPORTS['New Recruit'])).list.laterEdition).toBeUndefined();
});

test("models with no options are counted on their unit's own line, and weapons are not", () => {
  const { list } = importList(bytes('+ Troops +\nFen Hounds [40pts]: 6x Hound, 2x Spiked collar'));

  expect(summaryOf(list)[0].models).toBe(6);
});

test.each([
  'Line Squad [90pts]: 2x Harpoon [10pts], 9x Warden [72pts]\n. Warden Sergeant: Gaff',
  'Wardens (90pts) [2x Harpoon (10pts), 9x Warden (72pts)]\n····Sergeant [Gaff]',
])('priced models on the line of a unit are counted with their leader: %j', (text) => {
  expect(summaryOf(importList(bytes(text)).list)).toMatchObject([{ models: 10, points: 90 }]);
});

test.each([
  'BattleScribe',
  'early BattleScribe',
  'full BattleScribe',
  'tournament',
  'official app',
])('the %s export names its army', (name) => {
  expect(importList(bytes(EXPORTS[name])).list.army).toBe('Marsh Wardens');
});

test("BattleScribe's export as a web page is named as one", () => {
  const page = '<html>\n<head><meta charset="UTF-8"></head><body>Reeve [60pts]<br></body></html>';

  expect(() => importList(bytes(page))).toThrow(/is a web page.*\.rosz/);
});

test('a list in which nothing costs points says so', () => {
  expect(importList(bytes('Reeve [0pts]')).warnings.join()).toContain('No unit has a cost');
});

test.each([
  ['. Rhino [35pts]: Storm bolter', 90, 35],
  ['. Dedicated Transport\n. . Rhino [35pts]', 90, 35],
  ['. Rhino: Storm bolter', 125, 0],
])('a transport beneath a squad is a unit of its own: %j', (lines, squad, transport) => {
  const text = `+ Troops +\nWardens [125pts]\n. 4x Warden: 4x Carbine\n${lines}\n. Chief: Carbine`;
  const { list, warnings } = importList(new TextEncoder().encode(text));

  expect(list.units).toMatchObject([
    { name: 'Wardens', points: squad, models: [{ count: 4 }, { count: 1 }] },
    { name: 'Rhino', points: transport, partOf: { unit: 'u1', as: 'transport' } },
  ]);
  expect(warnings.join().includes('no price for Rhino')).toBe(transport === 0);
});
