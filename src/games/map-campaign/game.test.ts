import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playChaos } from '../../../test/support/campaign-chaos.ts';
import { sectorBattle } from '../../../test/support/sector-battle.ts';
import { Rehearsal } from '../../kernel/rehearsal.ts';
import { sizedMapCampaign } from '../campaigns.ts';
import { mapCampaign } from './game.ts';
import { squareMap } from './map/squares.ts';
import { standingsOf } from './score.ts';
import { defaultSettings } from './settings.ts';
import { stageOf } from './stage.ts';

test('whatever anyone tries, it is done or refused cleanly, survives a restart, and defaults can finish it', () => {
  const happened = new Set();
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      for (const type of playChaos(seed, 250)) happened.add(type);
    }),
    { numRuns: 8 },
  );
  // Chaos that was all refused would prove nothing.
  expect([...happened]).toEqual(
    expect.arrayContaining(['result-corrected', 'battle-postponed', 'honour-gained', 'resumed']),
  );
});

test('MAP-2: the eight terrain types lay out their tables as the rulebook says', () => {
  const tables = defaultSettings().terrains.map(({ name, table }) => [name, table]);
  expect(Object.fromEntries(tables)).toEqual({
    Plains: expect.stringMatching(/hills, small woods and ruins/),
    Desert: expect.stringMatching(/large rocks and hills only, no woods/),
    Forest: expect.stringMatching(/small woods, perhaps a hill/),
    'Dense forest': expect.stringMatching(/whole table is forest, apart from marked clearings/),
    Barren: expect.stringMatching(/No terrain at all/),
    Arctic: expect.stringMatching(/hills only.*on foot.*difficult.*skimmers are unaffected/),
    Ruins: expect.stringMatching(/Ruined buildings and little else/),
    City: expect.stringMatching(/City-fight rules.*dense buildings/),
  });
});

test.each([
  ['sign-up', 0, 'Signing up'],
  ['landing', 0, 'Landing'],
  ['pins', 10, 'Turn 10 of 10: pins'],
  ['battles', 11, 'The last battles'],
  ['over', 11, 'Finished'],
])('MAP-23: the phase %s of turn %i is called "%s"', (phase, turn, words) => {
  expect(stageOf({ phase, turn, settings: { turns: 10 } })).toBe(words);
});

test('MAP-1: the map is replaced only before the start', () => {
  const setup = { title: 'Ours', zone: 'UTC', map: squareMap(4, 4) };
  const organiser = { id: 'olive', name: 'Olive' };
  const rehearsal = new Rehearsal(mapCampaign, setup, organiser);
  const replace = { type: 'set-up', settings: {}, map: squareMap(3, 2) };
  rehearsal.run(replace, { person: organiser });
  expect(Object.keys(rehearsal.match.state.sectors)).toHaveLength(6);
  expect(() => sectorBattle().run(replace)).toThrow('Play has begun');
});

test('MAP-16: to propose the size that stands, or the same size again, changes nothing', () => {
  const { run, battle } = sectorBattle();
  const propose = (seat) =>
    run({ type: 'propose-size', seat, battle: battle().id, points: 2000 }).length;
  expect(['p1', 'p1', 'p2', 'p1'].map(propose)).toEqual([1, 0, 1, 0]);
});

test('MAP-21: each turn’s scores, and each change of hands, are kept for the campaign’s replay', () => {
  const { campaign, run, battle } = sectorBattle();
  const { turn, scores } = structuredClone(campaign());
  run({ type: 'decide', battle: battle().id, ruling: { how: 'forfeit', against: 'p2' } });
  expect(campaign().conquests.at(-1)).toEqual({ turn, sector: battle().sector, seat: 'p1' });
  expect(campaign().scores.slice(scores.length)).toMatchObject([{ turn }]);
  expect(standingsOf(campaign())).toMatchObject([
    { seat: 'p1', place: 1, won: 1, fought: 1 },
    { seat: 'p2', place: 2, won: 0, fought: 1 },
  ]);
});

test('MAP-1, MAP-3: a sector that is edited keeps its place on the map, and its edge', () => {
  const setup = { title: 'Ours', zone: 'UTC', map: squareMap(3, 3) };
  const organiser = { id: 'olive', name: 'Olive' };
  const rehearsal = new Rehearsal(mapCampaign, setup, organiser);
  const before = structuredClone(Object.values(rehearsal.match.state.sectors));
  for (const { id, name } of before) {
    const details = { name, terrain: 'desert', bonusVp: 2 };
    rehearsal.run({ type: 'edit-sector', sector: id, details }, { person: organiser });
  }
  const after = Object.values(rehearsal.match.state.sectors);
  expect(after).toEqual(before.map((sector) => ({ ...sector, terrain: 'desert', bonusVp: 2 })));
  expect(after.filter(({ edge }) => edge)).toHaveLength(8);
});

test("CLUB-21, CLUB-31: a table's result that differs only in who won the mission goes to the organiser", () => {
  const size = (points) => ({ points, rules: 'strike-force', missions: ['recon'] });
  const sizes = { small: size(300), medium: size(400), large: size(500) };
  const { run, battle } = sectorBattle({ game: sizedMapCampaign, settings: { sizes } });
  const sides = { p1: { objective: 'strong', points: 0 }, p2: { objective: 'none', points: 0 } };
  const report = {
    winner: 'p1',
    score: {},
    units: {},
    because: 'by getting through',
    rule: 'SF-32',
    refereed: true,
  };
  run({ type: 'open-table', battle: battle().id, game: 'table', real: false });
  run({
    type: 'decide',
    battle: battle().id,
    ruling: { how: 'fought', claim: { victor: 'p2', sides } },
  });

  run({ type: 'table-report', battle: battle().id, from: 'table', report });

  expect([battle().result.winner, battle().stray?.winner]).toEqual(['p2', 'p1']);
});
