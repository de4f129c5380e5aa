import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyBattle, beginBattle } from '../../battle/state/apply.ts';
import { ironVigil } from '../../forces/samples/iron-vigil.ts';
import { foundingOf, seatingOf } from '../battle/matchup.ts';
import { contrastsOf } from './comparison.ts';
import { swept } from './dials.ts';
import { playEvent } from './event-notes.ts';
import { addFindings, noFindings } from './findings.ts';
import { draftOf, planOf } from './plan.ts';
import { play, taskOf } from './play.ts';
import { replay } from './replay.ts';
import { reportOf } from './report.ts';
import { allSubjects } from './subjects.ts';

const plan = (games, ...designs) => planOf({ games, seed: 'test' }, designs.map(draftOf));

function reports(games, ...designs) {
  const made = plan(games, ...designs);
  return made.trials.map(({ bill }, at) => reportOf(bill, play(taskOf(made, games, at))));
}

const small = (subject, settings = {}) => ({
  subject,
  bots: ['rush'],
  settings: { points: 150, ...settings },
});
const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);

test.each([small('ambush'), { subject: 'kill-team-league', settings: { players: 3 } }])(
  'however the games of $subject are split and ordered, the report is the same',
  (design) => {
    const made = plan(6, design);
    const [{ bill }] = made.trials;
    const whole = JSON.stringify(reportOf(bill, play(taskOf(made, 6, 0))));
    const singles = [0, 1, 2, 3, 4, 5].map((game) => play(taskOf(made, 1, game)));
    fc.assert(
      fc.property(fc.shuffledSubarray(singles, { minLength: 6 }), (order) => {
        const all = order.reduce(addFindings, noFindings(bill.contestants.length));
        expect(JSON.parse(JSON.stringify(reportOf(bill, all)))).toEqual(JSON.parse(whole));
      }),
      { numRuns: 10 },
    );
  },
);

test('a report says what the replays of its games show', () => {
  const made = plan(4, small('ambush'));
  const [trial] = made.trials;
  const report = reportOf(trial.bill, play(taskOf(made, 4, 0)));
  const games = [0, 1, 2, 3].map((number) => {
    const [founding, ...events] = replay({ ...trial, seed: 'test', number }).events;
    const battle = beginBattle(founding);
    for (const event of events) applyBattle(battle, event);
    return { ...battle, first: events.find(({ type }) => type === 'turn-began').side };
  });
  const won = (by) => games.filter((game) => game.result.winner === by(game)).length;
  const sideCalled = (name) => (game) => game.sides.findIndex((side) => side.name === name);

  expect(games[2].title).toBe('Game 3: Ambush');
  expect(games.map(sideCalled('Iron Vigil'))).toEqual([0, 1, 0, 1]);
  expect(new Set(games.map(({ table }) => JSON.stringify(table.terrain))).size).toBe(4);
  expect(report.wins).toEqual([won(sideCalled('Iron Vigil')), won(sideCalled('Rustborn'))]);
  expect(report.edges.map(({ label, count }) => [label, count])).toEqual([
    ['Going first', won(({ first }) => first)],
    ['Attacking', won(({ tallies }) => tallies.attacker)],
    ['Defending', won(({ tallies }) => 1 - tallies.attacker)],
  ]);
  expect(report.length.value).toBe(sum(games.map(({ turn }) => turn)) / 4);
  const fallen = (which) =>
    sum(games.flatMap(({ units }) => units.filter(which).map((unit) => unit.fallen.length)));
  expect(sum(report.heat)).toBeGreaterThanOrEqual(
    Math.max(
      1,
      fallen(({ fled }) => !fled),
    ),
  );
  expect(sum(report.heat)).toBeLessThanOrEqual(fallen(() => true));
});

test('in a round robin, each meets every other from each side', () => {
  const { playing } = draftOf({ subject: 'recon', pairing: 'round-robin' });
  const pairs = Array.from({ length: 30 }, (_, game) => seatingOf(playing, game));
  expect(new Set(pairs.filter(([one, other]) => one !== other).map(String)).size).toBe(30);
});

test('settings reach the table', () => {
  const founded = (settings) => foundingOf(draftOf({ subject: 'recon', settings }).playing, '1', 0);
  const [none, light, heavy] = ['none', 'light', 'Heavy'].map(
    (terrain) => founded({ terrain }).table.terrain.length,
  );
  expect([none, light > 0, heavy > light]).toEqual([0, true, true]);
  expect(founded({ points: 300, night: 'yes', 'zone-depth': 6 })).toMatchObject({
    pointsLimit: 300,
    settings: { night: true },
    variant: { figures: { 'zone-depth': 6 } },
  });
});

test('a sweep finds the difference that it makes, and none where it makes none', () => {
  const turns = contrastsOf(
    reports(10, ...swept(small('assassinate'), 'assassinate-turns', [1, 2])),
  );
  expect(turns.find(({ title }) => title === 'Length, in turns')).toMatchObject({
    isReal: true,
    rows: [{ value: 1 }, { value: 2 }],
  });
  const twins = contrastsOf(Array(2).fill(reports(10, small('kill-team'))[0]));
  expect(new Set(twins.map(({ isReal }) => isReal))).toEqual(new Set([false]));
});

test('a report names the rules that are not automated, and a list that is not legal', () => {
  const list = structuredClone(ironVigil.lists[400]);
  list.units[0].models[0].rules.push({ name: 'Oath of Iron', text: 'He never sits down.' });
  const { bill } = draftOf({ subject: 'recon', forces: [list], settings: { points: 300 } });
  expect(bill.contestants.map(({ unautomated }) => unautomated)).toEqual([['Oath of Iron'], []]);
  expect(bill.cautions).toEqual([expect.stringContaining('Iron Vigil patrol breaks SF-1')]);
});

test('a campaign is read as it begins and after each turn, and its last leader wins it', () => {
  const [{ curves, starts, wins, leaders }] = reports(4, {
    subject: 'map-campaign',
    settings: { players: 3, turns: 4 },
  });
  const sectors = curves[1].turns;
  // MAP-4: each lands on one sector.
  expect([sectors.length, sectors[0].least, sectors[0].most]).toEqual([5, 1, 1]);
  expect(sectors[4].mean.value).toBeGreaterThan(1);
  const landings = starts.filter(({ label }) => label.startsWith('Landing:'));
  expect(landings.map(({ of }) => of)).toEqual([sum(wins), sum(wins), sum(wins)]);
  expect(sum(landings.map(({ count }) => count))).toBe(sum(wins));
  expect(leaders.at(-1).label).toBe('Leading after turn 3');
});

test('STAR-45: the lab can lift the limit on facilities', () => {
  const settings = { players: 2, turns: 1, 'limit-facilities': 'no' };
  let played: unknown;
  const { readings } = playEvent(
    draftOf({ subject: 'star-campaign', settings }).playing,
    '1',
    ({ match }) => {
      played = match.state.settings;
    },
  );
  expect(played).toMatchObject({ limitFacilities: false, turns: 1 });
  // STAR-8: a ship alone supplies 500.
  expect(readings).toEqual([
    [
      [500, 0],
      [500, 0],
    ],
    expect.anything(),
  ]);
});

test.each(['annihilation', 'recon', 'kill-team'])(
  'the points limit sizes the samples of %s',
  (subject) => {
    for (const { units } of draftOf({ subject, settings: { points: 300 } }).bill.contestants) {
      expect(sum(units.map(({ points }) => points))).toSatisfy((all) => all > 250 && all <= 300);
    }
  },
);

test('everything on offer can be planned', () => {
  for (const { id, name } of allSubjects()) expect(plan(1, { subject: id }).title).toBe(name);
});

test.each([
  [{ subject: 'recon', forces: ['space-hamsters'] }, 'None is called "space-hamsters"'],
  [{ subject: 'recon', bots: ['constructor'] }, 'None is called "constructor"'],
  [{ subject: 'recon', settings: { points: 99.5 } }, 'Points must be a whole number from 100'],
  [{ subject: 'night-raid', pairing: 'mirror' }, 'takes no variant and no forces'],
])('%j is refused', (design, cause) => {
  expect(() => draftOf(design)).toThrow(cause);
});

test('a version is named for what it changes, which a variant may have changed already', () => {
  const variant = {
    format: 'warclerk-variant',
    version: 1,
    of: 'strike-force',
    name: 'Short',
    limits: {},
    orders: [],
  };
  const own = {
    subject: 'assassinate',
    variant: { ...variant, figures: { 'assassinate-turns': 4 } },
  };
  const drafts = [own, { ...own, settings: { 'assassinate-turns': 6 } }].map(draftOf);
  const { trials } = planOf({ seed: '1', games: 1 }, drafts);
  expect(trials.map(({ bill }) => bill.label)).toEqual(['Turns: 4', 'Turns: 6']);
});
