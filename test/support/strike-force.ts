import { factsOf } from '../../src/battle/companion/commands.ts';
import { offersOf } from '../../src/battle/deeds.ts';
import { assault } from '../../src/forces/samples/armoury.ts';
import { leader, times } from '../../src/forces/samples/recruits.ts';
import { REGISTRY } from '../../src/games/battle.ts';
import { skirmish, trooper } from './skirmish.ts';

export const REAL = { table: { real: true } };
/** Against a sergeant's Ld 8. */
export const PASS = { leadership: [4, 4] };
export const FAIL = { leadership: [4, 5] };

/** One shot at 12", whether it moved or not. */
export const carbine = assault(1)('Carbine', [12, 3]);

/** A unit leader, of Ld 8. */
export const sergeant = (...kit) => leader(trooper({}, ...kit), 'Sergeant', 10);
export const led = (count, ...kit) => [sergeant(...kit), times(count - 1, trooper({}, ...kit))];
/** A Strike Force leader of Ld 9, who joins nobody. */
export const chief = (at, ...kit) => ({ models: trooper({ ld: 9 }, ...kit), at, commands: true });

/** A `skirmish` under a mission's rules. Without a variant any list will do, and in the usual mission no phase is skipped. */
export function strike({ mission = 'club-mission', ...rest }) {
  return skirmish({
    mission: REGISTRY.missions[mission],
    registry: rest.variant ? REGISTRY : { ...REGISTRY, lists: {} },
    blue: { blues: { models: trooper(), at: [70, 2] } },
    ...rest,
  });
}

export function offer(game, unit, id) {
  return offersOf(game.field, game.unit(unit)).find((each) => each.id === id);
}

export function order(game, unit, id, dice = PASS) {
  return game.act({ do: 'special', unit, id }, dice);
}

export function bulletins({ field }) {
  return field.rules.on.bulletins
    .flatMap((rule) => rule.bulletins(field) ?? [])
    .map(({ text }) => text)
    .join('\n');
}

export function auras({ field }, unit) {
  return field.rules.on.auras.flatMap((rule) => rule.auras(field, unit) ?? []);
}

export const facts = (game) => factsOf(game.field).map(({ group, label }) => `${group}: ${label}`);

/** Taps the fact that `facts` words so. */
export function tell(game, words, dice) {
  const fact = factsOf(game.field)[facts(game).indexOf(words)];
  if (!fact) throw new Error(`"${words}" is not among:\n${facts(game).join('\n')}`);
  return enter(game, { type: 'fact', id: fact.id }, dice);
}

export const enter = (game, action, dice) => game.command(action, dice, game.battle.seats[0].id);
export const lose = (game, unit) => enter(game, { type: 'lost', unit: game.unit(unit).id });
export const options = (game) => game.battle.choice?.options.map(({ label }) => label);

export const SQUARE = { width: 48, depth: 48 };

/** A mission at its very start, where red wins the first roll-off unless `dice` say otherwise. */
export function setUp(mission, rest = {}) {
  return strike({
    mission,
    fromStart: true,
    dice: { 'roll-off': [4, 3] },
    red: { chief: chief() },
    blue: { boss: chief() },
    ...rest,
  });
}

/** Takes every default until turn 1, and gives the questions. Each roll-off goes to the first side. */
export function muddleThrough(game) {
  const [titles, offs] = [[], [6, 5, 4, 3]];
  const roll = (purpose) => (purpose === 'roll-off' ? offs.shift() : 1);
  while (game.battle.turn === 0) {
    titles.push(game.prompt.title);
    if (game.battle.choice) game.usual({ roll });
    else game.done({ roll });
  }
  return titles;
}

export function resultOf({ battle: { result, sides } }) {
  return result && `${sides[result.winner]?.name ?? 'draw'} ${result.rule}`;
}
