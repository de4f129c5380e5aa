import { d6 } from '../../kernel/dice.ts';
import { ask } from '../asking.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { against } from '../forbidding.ts';
import { along, type Point } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { procedure } from '../procedure.ts';
import { rollDice, scatterDie, scatterWords, show, sum } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import type { Area, Step } from '../state/places.ts';
import { isMarked, type SideId, type Unit, type UnitId } from '../state/unit.ts';
import { wholeTable } from '../table/edges.ts';
import { destroy } from '../wounds/casualties.ts';
import { coherencyOf } from './pace.ts';
import { testDangerous } from './terrain-tests.ts';

const CRUISING = 12;

function touchDown(referee: Referee, unit: Unit, steps: Step[]): void {
  referee.announce({ type: 'moved', unit: unit.id, gait: 'arrives', steps, distance: 0 });
  mark(referee, unit, 'landed', 'turn-end');
  mark(referee, unit, 'moved', 'own-turn', { value: CRUISING });
}

export function landingGround({ table }: Battle): Area {
  return { ...wholeTable(table), enemies: { beyond: 1 } };
}

/** The nearest of some places round `wish` where a direct hit would be no mishap. */
export function clearLanding({ battle, ground }: Field, unit: Unit, wish: Point): Point {
  if (battle.table.real) return wish;
  const rings = [0, 4, 8, 12, 16, 24].flatMap((inches) =>
    [0, 180, 90, 270, 45, 135, 225, 315].map((heading) => along(wish, heading, inches)),
  );
  return rings.find((at) => ground.land(battle, unit, at, '')) ?? wish;
}

/** Ruling: of several opponents, the next to play. */
function nextOpponent({ order, sides, active }: Battle, unit: Unit): SideId {
  const at = order.indexOf(unit.side ?? active);
  const others = [...order.slice(at + 1), ...order.slice(0, at)];
  return others.find((side) => !sides[side]?.conceded) ?? active;
}

/** CORE-78 and CORE-79. */
export const deepStrike = procedure<{ unit: UnitId; at: Point; said?: string }>('deep-strike', {
  scatter(referee, { unit, at }) {
    const guide = referee.rules.on.guides.find((rule) =>
      rule.guides(referee, unitOf(referee.battle, unit), at),
    );
    const heading = guide ? undefined : scatterDie(referee.dice);
    const dice = heading === undefined ? [] : rollDice(referee.dice, 'scatter distance', 2);
    const said = scatterWords(heading, sum(dice));
    const arrow = {
      heading,
      inches: guide ? undefined : sum(dice),
      why: guide && [{ rule: guide.id, text: guide.name }],
    };
    show(referee, dice, { unit, what: 'to deep strike', result: said, rule: 'CORE-78', ...arrow });
    referee.announce({ type: 'unmarked', unit, id: 'arriving' });
    return { go: 'land', locals: { unit, at: along(at, heading ?? 0, sum(dice)), said } };
  },

  land(referee, { unit: id, at, said = '' }) {
    const unit = unitOf(referee.battle, id);
    const landing = referee.ground.land(referee.battle, unit, at, said);
    if (landing) {
      touchDown(referee, unit, landing.steps);
      testDangerous(referee, unit, landing.difficult);
      return 'done';
    }
    const face = d6(referee.dice, 'mishap');
    const result =
      face <= 2 ? 'it is lost' : face <= 4 ? 'the enemy places it' : 'back into reserve';
    show(referee, [face], { unit: id, what: 'for a deep strike mishap', result, rule: 'CORE-79' });
    if (face <= 2) destroy(referee, unit);
    return face === 3 || face === 4 ? { go: 'misplace' } : 'done';
  },

  misplace(referee, { unit: id }) {
    const { battle, ground } = referee;
    const unit = unitOf(battle, id);
    const side = nextOpponent(battle, unit);
    const area = landingGround(battle);
    const title = `Put ${unit.name} anywhere on the table`;
    const aim = ask(battle, {
      type: 'place',
      side,
      unit: id,
      title,
      rule: 'CORE-79',
      area,
      usual: { to: { x: 0, y: 0 } },
    });
    const steps = ground.place(battle, unit, aim, area, coherencyOf(referee, unit));
    if (!steps) return 'done';
    touchDown(referee, unit, steps);
    return { go: 'test' };
  },

  test(referee, { unit: id }) {
    const unit = unitOf(referee.battle, id);
    testDangerous(referee, unit, referee.ground.inTerrain(referee.battle, unit));
    return 'done';
  },
});

export const deepStrikers: Rule = {
  id: 'CORE-78',
  name: 'Deep strike',
  forbids: against(['move', 'assault', 'embark', 'tank-shock'], (_field: unknown, unit: Unit) =>
    isMarked(unit, 'landed') ? 'it has just deep struck' : undefined,
  ),
};
