import { square, WORKS } from '../../src/battle/campaign/works.ts';
import { skirmish, trooper } from './skirmish.ts';

/** An extra rule, for red (`p1`), blue (`p2`) or both. */
export const extra = (rule, seat, parameters) => ({
  rule,
  seat,
  parameters,
  title: rule,
  text: '',
});

/** A piece of terrain that does what that kind of work does, as a square round a point. */
export function feature(kind, [x, y], size = 2, but = {}) {
  const { sections: _, turns: __, ...piece } = WORKS[kind].ground;
  const outline = square(size).map((corner) => ({ x: corner.x + x, y: corner.y + y }));
  return { ...piece, id: kind, name: WORKS[kind].name, outline, ...but };
}

/** A Pitched Battle in which red, at the bottom, has won the roll-off. Zones have just been given. */
export function zonesChosen({ red, blue, ...rest }) {
  const game = skirmish({
    fromStart: true,
    deployment: 'pitched-battle',
    dice: { 'roll-off': [6, 1] },
    red: red ?? { reds: { models: trooper() } },
    blue: blue ?? { blues: { models: trooper() } },
    ...rest,
  });
  while (/roll-off|^Where does/.test(game.battle.choice?.title ?? '')) game.usual();
  return game;
}

/** Takes the usual answer to each choice, and rolls nothing. */
export function takeDefaults(game, until = /^$/) {
  while (game.battle.choice && !until.test(game.battle.choice.title)) game.usual();
  return game;
}

export const said = (game) => game.log.map(({ text }) => text).join('\n');
