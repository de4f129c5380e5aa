import { rustborn } from '../../src/forces/samples/rustborn.ts';
import { battle } from '../../src/games/battle.ts';
import { Match } from '../../src/kernel/match.ts';

export const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => ({
  id: name.toLowerCase(),
  name,
}));
export const olive = { id: 'olive', name: 'Olive', owner: true };

/** What a battle in an event knows of it. */
export const ORIGIN = { game: 'g', title: 'The League', battle: 'b1', seats: { p1: 'a', p2: 'b' } };

/**
 * Ann's battle on a bare table, against whoever `rival` seats. `terms` are put straight into its
 * state. Bob wins the roll-off, and every other die is a 1.
 */
export function annsBattle({ rival = {}, list = rustborn.lists[200], terms, ...setup } = {}) {
  const sides = [
    { list, seats: [{ founder: true }] },
    { list: rustborn.lists[200], seats: [rival] },
  ];
  const usual = { mission: 'annihilation', deployment: 'pitched-battle', table: { coverage: 0 } };
  const { match } = Match.found(battle, { ...usual, sides, ...setup }, ann);
  const state = Object.assign(match.state, terms);
  const faces = [1, 6];
  const dice = { roll: () => faces.shift() ?? 1 };

  /** Gives the lines that it adds to the log. */
  function run(person, type, args, now = 0) {
    const byHost = battle.commands[type]?.by === 'host';
    const entries = match.run({ type, ...args }, { person, dice, now, byHost });
    return entries.flatMap(({ event }) => battle.narrate(state, event)?.text ?? []);
  }
  const unready = () => match.openPrompts().filter(({ kind }) => kind === 'ready');
  function ready(person, seat) {
    const { id } = unready().find(({ seats }) => seats.includes(seat));
    run(person, 'answer', { prompt: id, answer: {} });
  }
  const lobby = {
    ...{ state, run, ready },
    mayBeReady: () => unready().flatMap(({ seats }) => seats),
    begin() {
      run(bob, 'sit-down', { seat: 'p2' });
      ready(ann, 'p1');
      ready(bob, 'p2');
      return lobby;
    },
  };
  return lobby;
}
