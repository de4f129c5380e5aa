import { must } from '../../kernel/refusal.ts';
import { answeringFor, askWhich } from '../asking.ts';
import { chanceToPenetrate, hullBlows } from '../assault/blows.ts';
import type { Field, Referee, Rule } from '../field.ts';
import type { Point } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { fallBack } from '../morale/fall-back.ts';
import { checkMorale } from '../morale/morale.ts';
import { paceOf } from '../movement/pace.ts';
import { boggedDown } from '../movement/terrain-tests.ts';
import { procedure } from '../procedure.ts';
import { attackWith } from '../shooting/salvo.ts';
import { kitOf, unitOf } from '../state/battle.ts';
import { isMarked, type Model, type ModelId, type Unit, type UnitId } from '../state/unit.ts';
import type { TankShock } from '../table/ground.ts';
import { allHave } from '../units.ts';
import { slay } from '../wounds/casualties.ts';
import { type Lot, suffer } from '../wounds/hits.ts';
import { armsOf, isHalted } from './condition.ts';
import { armourOf } from './hull-hits.ts';

interface Shock {
  unit: UnitId;
  to: Point;
  /** Those that it has yet to reach. */
  ahead?: TankShock['reached'];
  /** How far it gets, once something has stopped it. */
  stopsAfter?: number;
  /** Who is standing in its way. */
  hero?: ModelId;
}

/** Each kind of model's best single hit on the tank's front, the likeliest first. */
function lastStands(field: Field, unit: Unit, tank: Unit): { model: Model; lot: Lot }[] {
  const { battle } = field;
  const armour = armourOf(battle, must(tank.models[0], 'tank'), {});
  const odds = ({ attack }: Lot): number => chanceToPenetrate(attack, armour);
  const kinds = unit.models.filter(
    (model, at, all) => all.findIndex(({ kit }) => kit === model.kit) === at,
  );
  return kinds
    .map((model) => {
      const clash = { unit, model, target: tank, melee: false };
      const guns = armsOf(battle, unit, model).filter(
        ({ kind, rolled }) => kind !== 'melee' && !rolled,
      );
      const lots = [
        ...hullBlows(field, clash),
        ...guns.map((arm) => attackWith(field, clash, arm, true)),
      ]
        .map(
          ({ name, attack }): Lot => ({
            name,
            attack: { ...attack, edges: [...attack.edges, 'no-cover'] },
            hits: 1,
          }),
        )
        .sort((one, other) => odds(other) - odds(one));
      return { model, lot: must(lots[0], 'blow') };
    })
    .sort((one, other) => odds(other.lot) - odds(one.lot));
}

function drive(referee: Referee, { unit, to, stopsAfter }: Shock): TankShock {
  const tank = unitOf(referee.battle, unit);
  const pace = { ...paceOf(referee, tank, 'move'), straight: true };
  return referee.ground.drive(referee.battle, tank, to, {
    ...pace,
    reach: stopsAfter ?? pace.reach,
  });
}

/** CORE-73. Ruling: the tank is moved last, and tests for terrain where it stops. */
export const tankShock = procedure<Shock>('tank-shock', {
  declare(referee, shock) {
    const ahead = drive(referee, shock).reached;
    referee.announce({
      type: 'remarked',
      unit: shock.unit,
      text: 'made a tank shock',
      rule: 'CORE-73',
    });
    return { go: 'shock', locals: { ...shock, ahead } };
  },

  shock(referee, shock) {
    const [next, ...ahead] = shock.ahead ?? [];
    if (!next) return { go: 'drive' };
    const unit = unitOf(referee.battle, next.unit);
    const onward = { go: 'shock', locals: { ...shock, ahead } };
    if (unit.where !== 'table') return onward;
    const testing = { what: 'Morale for tank shock', rule: 'CORE-73' } as const;
    if (checkMorale(referee, unit, 'tank-shock', testing).passed) return { go: 'stand' };
    return { ...onward, call: fallBack({ unit: unit.id }) };
  },

  stand(referee, shock) {
    const { battle } = referee;
    const [next, ...ahead] = shock.ahead ?? [];
    const unit = unitOf(battle, must(next, 'unit').unit);
    const tank = unitOf(battle, shock.unit);
    const title = `Does one of ${unit.name} stand in the way of ${tank.name}? They die unless they stop it.`;
    const question = { ...answeringFor(battle, unit), title, rule: 'CORE-73' } as const;
    const stand = askWhich(
      battle,
      question,
      [undefined, ...lastStands(referee, unit, tank)],
      (each) => ({
        label: each ? `${kitOf(battle, each.model).name}, with ${each.lot.name}` : 'Let it pass',
      }),
    );
    if (!stand) return { go: 'shock', locals: { ...shock, ahead } };
    const call = suffer(battle, { by: unit.id, target: tank.id, lots: [stand.lot] });
    return { go: 'glory', locals: { ...shock, hero: stand.model.id }, call };
  },

  glory(referee, shock) {
    const { battle } = referee;
    const [next, ...ahead] = shock.ahead ?? [];
    const { unit, after } = must(next, 'unit');
    const tank = unitOf(battle, shock.unit);
    if (tank.where !== 'table') return 'done';
    if (isHalted(tank))
      return { go: 'drive', locals: { ...shock, stopsAfter: Math.max(0, after - 1) } };
    slay(
      referee,
      unitOf(battle, unit).models.filter(({ id }) => id === shock.hero),
      tank.side ?? undefined,
    );
    return { go: 'shock', locals: { ...shock, ahead } };
  },

  drive(referee, shock) {
    const tank = unitOf(referee.battle, shock.unit);
    const { shoved, steps, distance, difficult } = drive(referee, shock);
    for (const aside of shoved)
      referee.announce({ type: 'moved', ...aside, gait: 'gives way', distance: 0 });
    referee.announce({ type: 'moved', unit: tank.id, gait: 'moves', steps, distance });
    // Ruling: it counts as moving, however soon it is stopped.
    mark(referee, tank, 'moved', 'own-turn', { value: Math.max(1, distance) });
    boggedDown(referee, tank, difficult);
    return 'done';
  },
});

export const tankShocks: Rule = {
  id: 'CORE-73',
  name: 'Tank shock',
  procedures: [tankShock],
  forbids: {
    'tank-shock'({ battle }, unit) {
      if (!allHave(battle, unit, 'tank')) return 'it is not a tank';
      if (unit.models.length > 1) return 'it is a squadron';
      return isMarked(unit, 'moved') ? 'it has already moved' : undefined;
    },
  },
};
