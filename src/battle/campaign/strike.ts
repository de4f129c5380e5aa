import { must } from '../../kernel/refusal.ts';
import { ask, askWhichUnit } from '../asking.ts';
import type { Attack } from '../attacks/attack.ts';
import type { Field, Referee } from '../field.ts';
import { along, distance, type Point, rounded } from '../geometry/point.ts';
import { procedure } from '../procedure.ts';
import { rollDice, scatterDie, scatterWords, show, sum } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { Unit } from '../state/unit.ts';
import { wholeTable } from '../table/edges.ts';
import type { Struck } from '../table/ground.ts';
import type { Strike } from '../terms.ts';
import { enemiesOf } from '../units.ts';
import type { Lot } from '../wounds/hits.ts';
import { harm } from './harm.ts';

const LARGE_BLAST = 5;
const ORDNANCE_BARRAGE: Attack['edges'] = ['ordnance', 'pinning', 'heavy-pinning'];

/** The middle of the enemy model over which the marker would cover most points, less friends'. */
function bestAim(battle: Battle, { side, width = LARGE_BLAST }: Strike): Point | undefined {
  const standing = battle.units.filter(({ where }) => where === 'table');
  const worthAt = (centre: Point): number =>
    sum(
      standing.map((unit) => {
        const under = unit.models.filter((one) => distance(one, centre) <= width / 2 + one.radius);
        return ((unit.side === side ? -2 : 1) * under.length * (unit.points + 1)) / unit.mustered;
      }),
    );
  const [best] = enemiesOf(battle, side)
    .flatMap(({ models }) => models.map(({ x, y }) => ({ x, y, worth: worthAt({ x, y }) })))
    .sort((one, other) => other.worth - one.worth);
  return best && { x: best.x, y: best.y };
}

function aimed({ battle }: Field, strike: Strike): Strike | undefined {
  const { name, side, rule } = strike;
  const question = { side, rule, title: `Aim ${name}` };
  if (battle.table.real) {
    const target = strike.target ?? askWhichUnit(battle, question, enemiesOf(battle, side))?.id;
    return target === undefined ? undefined : { ...strike, target };
  }
  if (strike.at) return strike;
  const usual = bestAim(battle, strike);
  const area = wholeTable(battle.table);
  const radius = (strike.width ?? LARGE_BLAST) / 2;
  const shape = [Array.from({ length: 24 }, (_, at) => along({ x: 0, y: 0 }, 15 * at, radius))];
  const at = usual && ask(battle, { ...question, type: 'point', area, shape, usual });
  return at && { ...strike, at };
}

function scatter(referee: Referee, strike: Strike): Falling {
  const { name, side, rule, scatterDice = 2, onHit } = strike;
  const arrow = scatterDie(referee.dice);
  const heading = arrow ?? (onHit && referee.dice.roll('direction', 360) % 360);
  const dice = heading === undefined ? [] : rollDice(referee.dice, 'scatter distance', scatterDice);
  const inches =
    arrow === undefined && onHit === 'lowest' ? sum(dice) - Math.max(...dice) : sum(dice);
  const said = scatterWords(heading, inches);
  show(referee, dice, { side, what: `to scatter ${name}`, result: said, rule, heading, inches });
  return { ...strike, at: along(strike.at ?? { x: 0, y: 0 }, heading ?? 0, inches), said };
}

/** CORE-61: a barrage meets side armour, and a hull that its centre misses takes half the Strength. */
function lotsOf(strike: Strike, { models, hulls }: Struck, cover: number | undefined): Lot[] {
  const { name, rule, strength, ap, edges = ORDNANCE_BARRAGE } = strike;
  const attack: Attack = { melee: false, strength, ap, edges: ['area', ...edges] };
  const lot = { name, attack, hits: models, cover, why: [{ rule, text: name }] };
  if (!hulls?.length) return [lot];
  const halved = { ...attack, strength: Math.floor(strength / 2) };
  return hulls.map(({ centred, facing }) =>
    centred ? { ...lot, hits: 1, facing: 'side' } : { ...lot, hits: 1, facing, attack: halved },
  );
}

type Falling = Strike & { said?: string };

/** CORE-30, with no Ballistic Skill to take off its scatter. With no enemy to aim at, it is lost. */
export const strike = procedure<Falling>('strike', {
  aim(referee, called) {
    const locals = aimed(referee, called);
    return locals ? { go: 'fall', locals } : 'done';
  },

  fall(referee, called) {
    let falling = called;
    for (const rule of referee.rules.on.strikes)
      falling = { ...falling, ...rule.strikes(referee, falling) };
    const shields = referee.rules.on.deflects.flatMap((rule) => rule.deflects(referee, falling));
    if (shields.some((shield) => shield?.take(referee, `to turn ${falling.name} aside`)))
      return 'done';
    return { go: 'burst', locals: scatter(referee, falling) };
  },

  burst(referee, fallen) {
    const { battle, ground } = referee;
    const { name, rule, at, target = 0, said, width = LARGE_BLAST } = fallen;
    const { x, y } = must(at, 'point');
    const blast = { x: rounded(x), y: rounded(y), radius: width / 2 };
    // A joined character is struck with their unit, unless they are named as the target.
    const aimedAt: Unit = battle.table.real
      ? unitOf(battle, target)
      : { ...unitOf(battle, 0), id: -1 };
    const told = `${name.charAt(0).toUpperCase()}${name.slice(1)} fell: ${said}`;
    const hits = ground.underBlast(battle, blast, aimedAt, told).map((struck) => {
      const cover = ground.cover(battle, blast, unitOf(battle, struck.unit));
      return { target: struck.unit, shooting: true, lots: lotsOf(fallen, struck, cover) };
    });
    referee.announce({ type: 'burst', blast });
    for (const each of hits) harm(referee, each, rule);
    for (const each of referee.rules.on.bursts)
      referee.queue(...(each.bursts(referee, blast) ?? []));
    return 'done';
  },
});
