import { describe, expect, test } from 'vitest';
import { hull } from '../../../../../test/support/firing-range.ts';
import {
  belt,
  carrier,
  hero,
  placeOf,
  playTo,
  posed,
  rifle,
  said,
  squad,
} from '../../../../../test/support/footwork.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import {
  bulletins,
  carbine,
  chief,
  facts,
  offer,
  options,
  order,
  REAL,
  resultOf,
  sergeant,
  strike,
  tell,
} from '../../../../../test/support/strike-force.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';
import { assault, heavy } from '../../../../forces/samples/armoury.ts';
import { SPECTATOR } from '../../../../kernel/audience.ts';
import { scriptedDice } from '../../../../kernel/dice.ts';

const KILL = { wound: [4], save: [3] };
const watcher = (at = [10, 30], ...kit) => ({ models: sergeant(carbine, ...kit), at });

/** Blue's turn begins. Red's 12" reach any of blue's that come down to y = 17.02. */
function watching({ red = { reds: watcher() }, how = 'Ask me', ...rest } = {}) {
  const game = strike({ red, blue: { blues: { models: trooper(), at: [10, 14.5] } }, ...rest });
  for (const name of Object.keys(red)) order(game, name, 'overwatch').pick(how);
  return game.done().done().done();
}

const shotsIn = (game) => game.events.filter(({ type }) => type === 'fired').length;
const legsOf = (game) =>
  game.events
    .filter(({ gait }) => gait === 'moves')
    .map(({ distance }) => Math.round(distance * 10) / 10);

describe('between actions', () => {
  const near = {
    blues: { models: squad(2, carbine), at: [10, 24] },
    far: { models: trooper(), at: [40, 2] },
  };

  test('SF-22: the unit gives up its shooting, and may not run or assault', () => {
    const game = order(strike({ red: { reds: watcher() }, blue: near }), 'reds', 'overwatch').pick(
      'Ask me',
    );
    expect(game.whyNot('reds', 'move')).toBeUndefined();
    expect(game.done().whyNot('reds', 'shoot', 'blues').rule).toBe('SF-22');
    expect(game.whyNot('reds', 'run').rule).toBe('SF-22');
    expect(game.done().whyNot('reds', 'assault', 'blues').rule).toBe('SF-22');
  });

  test('SF-22: it needs something to fire', () => {
    expect(
      offer(strike({ red: { reds: { models: sergeant() } } }), 'reds', 'overwatch').barred,
    ).toMatch(/nothing to fire/);
  });

  test.each([true, false])(
    "SF-22: the enemy's turn pauses, only possible shots are offered, and it fires once (measuring: %s)",
    (measuring) => {
      const game = watching({ blue: near, settings: { measuring } });
      expect(game.rehearsal.match.openPrompts().map(({ seats }) => seats)).toEqual([
        [game.battle.seats[0].id],
      ]);
      expect(options(game)).toEqual([
        measuring
          ? expect.stringMatching(/^Fire at blues \(.* wounds expected\)$/)
          : 'Fire at blues',
        'Hold fire',
        'Hold fire for this phase',
      ]);
      game
        .pick('Hold fire')
        .move('far', [40, 4])
        .pick('Fire at blues', { hit: [4], ...KILL });
      expect(game.models('blues')).toHaveLength(1);
      expect(shotsIn(playTo(game.move('blues', [10, 26]), 'movement:2:0'))).toBe(1);
    },
  );

  test('SF-22: it is asked before the enemy shoots, before they assault, and last of all; then the order lapses', () => {
    const game = watching({ blue: near }).pick('Hold fire for this phase').move('blues', [10, 26]);
    expect(game.done().battle.choice.title).toMatch(/shooting phase begins/);
    expect(game.pick('Hold fire for').done().battle.choice.title).toMatch(/assault phase begins/);
    expect(game.pick('Hold fire for').done().battle.choice.title).toMatch(/last chance/);
    expect(game.pick('Hold').prompt.id).toBe('movement:2:0');
    expect(shotsIn(playTo(game, 'movement:3:0'))).toBe(0);
  });

  test('SF-22: a watcher that has been assaulted has no shot', () => {
    const game = watching({ blue: near }).pick('Hold fire for').done().pick('Hold fire for').done();
    expect(game.pick('Hold fire').assault('blues', 'reds').battle.choice).toBeNull();
  });

  test.each([
    [false, 1],
    [true, 0],
  ])(
    'SF-22: having moved in its own turn (%s), it has %i shot at 18" with a rapid fire weapon',
    (moves, shots) => {
      const game = strike({
        red: { reds: { models: sergeant(rifle), at: [10, 30] } },
        blue: { blues: { models: trooper(), at: [10, 11] } },
      });
      if (moves) game.move('reds', [11, 30]);
      order(game, 'reds', 'overwatch').pick('At the first').done().done();
      expect(shotsIn(game.done(moves ? {} : { hit: [1] }))).toBe(shots);
    },
  );

  test('SF-22: getting out of a vehicle counts as having moved', () => {
    const game = strike({
      red: {
        bus: { models: carrier(), at: [10, 36] },
        reds: { models: sergeant(rifle), aboard: 'bus' },
      },
      blue: { blues: { models: trooper(), at: [10, 14] } },
    });
    game.act({ do: 'disembark', unit: 'reds', to: { x: 10, y: 30 } });
    expect(
      shotsIn(order(game, 'reds', 'overwatch').pick('At the first').done().done().done()),
    ).toBe(0);
  });
});

describe('part-way through a move', () => {
  test('SF-23: the mover stops where it comes into range, is hit at -1, and goes on from there', () => {
    const game = watching().move('blues', [10, 20.5]);
    expect(placeOf(game, 'blues')).toEqual([10, 17.5]);
    expect(placeOf(game.pick('Hold fire for another inch'), 'blues')).toEqual([10, 18.5]);
    game.pick('Fire at blues', { hit: [4] });
    expect(placeOf(game, 'blues')).toEqual([10, 20.5]);
    expect(legsOf(game)).toEqual([3, 1, 2]);
    expect(game.whyNot('blues', 'move').message).toMatch(/already moved/);
  });

  test('SF-23: a watcher who waits for a range is asked nothing until the mover is within it', () => {
    const game = watching({ blue: { blues: { models: trooper(), at: [10, 19.5] } } });
    game.pick('Hold fire').move('blues', [10, 25.5]).pick('Wait until it is within 6"');
    expect(placeOf(game, 'blues')).toEqual([10, 23.5]);
    expect(options(game).join()).not.toMatch(/Wait until/);
    game.pick('Fire at blues', { hit: [1] });
    expect(legsOf(game)).toEqual([1, 3, 2]);
  });

  test('SF-23: the odds that the watcher is shown allow for the penalty', () => {
    const red = {
      reds: { models: sergeant({ ...carbine, shots: 6, strength: 8, ap: 1 }), at: [10, 30] },
    };
    const game = watching({ red, blue: { blues: { models: squad(6), at: [7, 14.5] } } });
    const expected = () => Number(options(game)[0].match(/([\d.]+) wounds/)[1]);
    game.move('blues', [10, 19.5]);
    // Six shots that hit on 5+ and then on 4+, and wound on 2+.
    expect(expected()).toBe(1.7);
    game.pick('Let it finish');
    expect(expected()).toBe(2.5);
  });

  test('SF-23: once the move is over there is no penalty', () => {
    const game = watching().move('blues', [10, 20.5]).pick('Let it finish');
    expect(game.pick('Fire at blues', { hit: [4], wound: [1] }).battle.choice).toBeNull();
    expect(legsOf(game)).toEqual([3, 3]);
  });

  test('SF-23: the watcher is told nothing of the move beyond that leg', () => {
    const seenBy = (to) => {
      const game = watching({ blue: { blues: { models: squad(3), at: [8.5, 14.5] } } }).move(
        'blues',
        to,
      );
      const viewer = { ...SPECTATOR, seats: [game.battle.seats[0].id] };
      const { units, choice, trail, answers, tallies } = game.rehearsal.view(viewer);
      expect(choice.rule).toBe('SF-23');
      return {
        units,
        choice,
        trail,
        answers,
        tallies,
        prompt: game.prompt,
        events: game.events.slice(1),
        log: game.log,
      };
    };
    expect(seenBy([10, 18])).toEqual(seenBy([10, 20.5]));
  });

  test('SF-23: a 6 always hits', () => {
    const red = {
      reds: { models: { ...trooper({ bs: 1, ld: 8 }, carbine), leader: true }, at: [10, 30] },
    };
    const game = watching({ red })
      .move('blues', [10, 20.5])
      .pick('Fire', { hit: [6], ...KILL });
    expect(game.unit('blues').where).toBe('destroyed');
  });

  test('SF-23: survivors finish the move in the places that were chosen', () => {
    const game = watching({ blue: { blues: { models: squad(3), at: [8.5, 14.5] } } });
    const places = [
      [9, 19],
      [10, 20],
      [11, 19],
    ];
    const { poses } = posed(game, 'blues', places);
    game.act({ do: 'move', unit: 'blues', aim: { poses } }).pick('Fire', { hit: [5], ...KILL });
    const left = game.models('blues').map(({ id, x, y }) => ({ model: id, x, y, facing: 0 }));
    expect(left).toHaveLength(2);
    expect(poses).toEqual(expect.arrayContaining(left));
  });

  test('SF-23: a move round an obstacle ends where it would have, however often it is stopped', () => {
    const terrain = [{ ...belt('impassable'), outline: rectangle(8.5, 21, 12, 21.5) }];
    const blue = { blues: { models: trooper(), at: [10, 20] } };
    const free = playTo(strike({ terrain, blue, red: { reds: watcher() } }), 'movement:1:1').move(
      'blues',
      [10, 24],
    );
    const game = watching({ terrain, blue }).pick('Hold fire').move('blues', [10, 24]);
    while (game.battle.choice.rule === 'SF-23') game.pick('Hold fire');
    expect(legsOf(game).length).toBeGreaterThan(4);
    expect(placeOf(game, 'blues')).toEqual(placeOf(free, 'blues'));
  });

  test('SF-23: a mover that is pinned stays where it was stopped', () => {
    const red = {
      reds: { models: sergeant(assault(1)('Needler', [12, 3], 'pinning')), at: [10, 30] },
    };
    const game = watching({ red, blue: { blues: { models: squad(2), at: [9.25, 14.5] } } });
    game.move('blues', [10, 20.5]).pick('Fire', { hit: [5], ...KILL, leadership: [4, 4] });
    expect(placeOf(game, 'blues')[1]).toBe(17.5);
    expect(game.prompt.id).toBe('movement:1:1');
  });

  test('SF-23: a mover that is wiped out goes no further, but its character does', () => {
    const blue = {
      blues: { models: [squad(1)], at: [10, 14.5] },
      hero: { models: hero(), at: [11.5, 14.5], joins: 'blues' },
    };
    const game = watching({ blue })
      .move('blues', [10.75, 20.5])
      .pick('Fire', { hit: [5], ...KILL });
    expect(game.unit('blues').fallen[0].y).toBe(17.5);
    expect(placeOf(game, 'hero')).toEqual([11.5, 20.5]);
    expect(game.prompt.id).toBe('movement:1:1');
  });

  test('SF-23: two watchers each have their shot, and the second keeps its own if nothing is left', () => {
    const red = { reds: watcher([9.3, 30]), more: watcher([10.7, 30]) };
    const blue = {
      blues: { models: trooper(), at: [10, 14.5] },
      far: { models: trooper(), at: [40, 2] },
    };
    const both = watching({ red, blue })
      .move('blues', [10, 20.5])
      .pick('Fire', { hit: [4] });
    expect([both.battle.choice.unit, placeOf(both, 'blues')]).toEqual([
      both.unit('more').id,
      [10, 17.5],
    ]);
    expect(legsOf(both.pick('Fire', { hit: [4] }))).toEqual([3, 3]);

    const first = watching({ red, blue })
      .move('blues', [10, 20.5])
      .pick('Fire', { hit: [5], ...KILL });
    expect(first.prompt.id).toBe('movement:1:1');
    expect(first.marks('more')).toContain('overwatch');
  });

  test('SF-23: a run can be stopped too, and a dash between two walls', () => {
    const wall = (left, right) => ({
      ...belt('impassable'),
      id: `wall-${left}`,
      height: 'tall',
      outline: rectangle(left, 22, right, 23),
    });
    const game = watching({
      terrain: [wall(0, 9.5), wall(10.5, 20)],
      blue: { blues: { models: trooper(), at: [7, 21] } },
    });
    game.done().run('blues', [13, 21], { run: [6] });
    expect(placeOf(game, 'blues')[0]).toBeGreaterThan(8);
    expect(placeOf(game.pick('Let it'), 'blues')).toEqual([13, 21]);
    expect(game.battle.choice).toBeNull();
  });

  test('SF-22, SF-23: a standing order fires at the first unit in range, and asks nobody', () => {
    const game = watching({ how: 'At the first' }).move('blues', [10, 20.5], { hit: [4] });
    expect(said(game)).toContain(
      'reds took its overwatch shot at a unit on the move, by its standing order.',
    );
    expect([game.prompt.id, legsOf(game)]).toEqual(['movement:1:1', [3, 3]]);
  });

  test('SF-22: left to their defaults, the questions give a standing order, and take the shot', () => {
    const posted = order(strike({ red: { reds: watcher() } }), 'reds', 'overwatch').usual();
    expect(posted.marks('reds')).toContain('standing-order');
    expect(
      shotsIn(
        watching()
          .move('blues', [10, 20.5])
          .usual({ hit: [4] }),
      ),
    ).toBe(1);
  });
});

describe('at a real table', () => {
  test('SF-22, SF-23: the players say when it fires, and the phone works out the shot', () => {
    const red = { reds: { models: sergeant(heavy(1)('Cannon', [36, 3])) } };
    const game = order(strike({ ...REAL, red }), 'reds', 'overwatch');
    expect(facts(game).join()).not.toMatch(/overwatch/);
    tell(playTo(game, 'movement:1:1'), 'reds on overwatch: Fires mid-move, at -1').pick('blues');
    expect(game.battle.choice.title).toBe('Did reds move in its own turn?');
    game
      .pick('No')
      .pick('Within')
      .pick('None', { hit: [4] });
    expect(game.events.findLast(({ type }) => type === 'rolled').needed).toBe(5);
    expect(facts(game).join()).not.toMatch(/overwatch/);
  });

  test('SF-22: with no lists, it remembers what is forbidden, and the one shot', () => {
    const game = strike({ ...REAL, red: { reds: {} }, blue: { blues: {} } });
    expect(bulletins(order(game, 'reds', 'overwatch', {}).pick('It passes'))).toMatch(
      /may not shoot, run or assault/,
    );
    expect(bulletins(playTo(game, 'movement:1:1'))).toMatch(/may shoot once at any moment, at -1/);
    expect(bulletins(tell(game, 'reds on overwatch: Fires'))).toBe('');
  });
});

test('SF-23: of units that move together, those behind wait for the shot and then go on', () => {
  const blue = {
    blues: { models: trooper(), at: [10, 14.5] },
    others: { models: trooper(), at: [40, 4] },
  };
  const game = watching({ blue });
  const acts = [
    { do: 'move', unit: game.unit('blues').id, aim: { to: { x: 10, y: 20.5 } } },
    { do: 'move', unit: game.unit('others').id, aim: { to: { x: 40, y: 8 } } },
  ];
  game.answer({ do: 'together', acts });
  expect(placeOf(game, 'others')).toEqual([40, 4]);
  game.pick('Fire', { hit: [6], ...KILL });
  expect(game.unit('blues').where).toBe('destroyed');
  expect(placeOf(game, 'others')).toEqual([40, 8]);
});

describe('a watcher who is away', () => {
  const MINUTE = 60_000;
  function byHost({ rehearsal }, action, now, dice = {}) {
    rehearsal.now = now;
    rehearsal.run(action, { person: null, byHost: true, dice: scriptedDice(dice) });
  }
  const due = (game) => game.rehearsal.match.game.deadline(game.battle);

  /** Blue walks into range at the time 0. */
  function interrupted([red, blue], settings) {
    const game = watching({ settings });
    Object.assign(game.battle.seats[0], red);
    Object.assign(game.battle.seats[1], blue);
    return game.move('blues', [10, 20]);
  }
  const two = [{ person: 'ann' }, { person: 'bob' }];

  test('CLUB-23: it fires when two minutes have passed, and the move goes on', () => {
    const game = interrupted(two);
    expect(due(game).at).toBe(2 * MINUTE);
    byHost(game, { type: 'close', deadline: due(game).id }, 2 * MINUTE, { hit: [1] });
    expect([shotsIn(game), game.prompt.kind, due(game)]).toEqual([1, 'phase', null]);
    expect(said(game).join()).toContain('red did not answer in time');
  });

  test('CLUB-23: the players may agree on longer', () => {
    expect(due(interrupted(two, { minutesToInterrupt: 600 })).at).toBe(600 * MINUTE);
  });

  test.each([
    ['on one device', [{ person: 'ann' }, { person: 'ann' }]],
    ['against a bot', [{ person: 'ann' }, { person: null, bot: 'rush' }]],
  ])('CLUB-23: there is no limit %s', (_, seats) => {
    const game = interrupted(seats);
    expect([game.prompt.kind, due(game)]).toEqual(['choice', null]);
  });

  test('CLUB-33: the time starts again after the club was off', () => {
    const game = interrupted(two);
    byHost(game, { type: 'make-up-time', why: 'off', from: MINUTE }, 60 * MINUTE);
    expect(due(game).at).toBe(62 * MINUTE);
  });
});

test('SF-22: a watcher is offered the nearest target first, with its odds, and the log tells of the shot', () => {
  const blue = {
    far: { models: trooper(), at: [10, 19] },
    tank: { models: hull(), at: [16, 30] },
    near: { models: trooper(), at: [10, 28] },
  };
  const game = watching({
    red: { reds: { models: sergeant(assault(1)('Lance', [12, 9, 3])), at: [10, 30] } },
    blue,
  });
  while (!game.battle.choice) game.done();
  expect(options(game).slice(0, 3)).toEqual([
    expect.stringMatching(/near.*\(0\.4 wounds expected\)/),
    expect.stringMatching(/tank.*% to destroy it/),
    expect.stringMatching('far'),
  ]);
  expect(said(game.usual({ hit: [1] }))).toEqual(
    expect.arrayContaining(['reds took its overwatch shot.', 'reds fired at near.']),
  );
});

test('SF-22, SF-29: once one watcher has won the game, the next does not fire', () => {
  const red = { chief: chief([60, 46]), first: watcher(), second: watcher([12, 30]) };
  const blue = { boss: chief([10, 24]), blues: { models: trooper(), at: [14, 22] } };
  const game = strike({ mission: 'assassinate', red, blue });
  order(game, 'first', 'overwatch').pick('Ask me');
  order(game, 'second', 'overwatch').pick('Ask me');
  while (!game.battle.choice) game.done();
  game.pick('Fire at boss', { hit: [4], ...KILL });
  expect([resultOf(game), shotsIn(game)]).toEqual(['red SF-29', 1]);
});
