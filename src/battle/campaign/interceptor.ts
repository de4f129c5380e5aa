import { answeringFor, askWhich } from '../asking.ts';
import { whyUnable } from '../deeds.ts';
import type { Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { weaponsOf } from '../shooting/gunners.ts';
import { shoot } from '../shooting/shoot.ts';
import { type Battle, kitOf, unitOf } from '../state/battle.ts';
import type { Arm } from '../state/kit.ts';
import { areEnemies, isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { isBlank } from '../units.ts';

function intercepts({ traits }: Arm): boolean {
  return traits.includes('interceptor');
}

function watchers(battle: Battle): Unit[] {
  return battle.units.filter(
    ({ side, models }) =>
      side !== battle.active &&
      models.some((model) => kitOf(battle, model).weapons.some(intercepts)),
  );
}

const noteArrival = task<UnitId>('note-arrival', (referee, id) =>
  mark(referee, unitOf(referee.battle, id), '_arrived', 'phase-end'),
);

const spendShot = task<UnitId>('spend-interception', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  if (unit.where !== 'destroyed') mark(referee, unit, 'intercepted', 'next-turn-end');
});

const intercept = task<UnitId>('intercept', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const weapons = weaponsOf(referee, unit)
    .filter(intercepts)
    .map(({ name }) => name);
  const arrivals = battle.units
    .filter((each) => weapons.length > 0 && isMarked(each, '_arrived') && areEnemies(unit, each))
    .filter((each) => !whyUnable(referee, unit, 'shoot', each))
    .sort((one, other) => other.points - one.points);
  const title = `${unit.name} may intercept, and give up its next shot. At whom?`;
  const question = { ...answeringFor(battle, unit), title, rule: 'CORE-119' } as const;
  const target = askWhich(battle, question, [...arrivals, undefined], (each) => ({
    label: each?.name ?? 'Hold fire',
    unit: each?.id,
  }));
  if (!target) return;
  referee.announce({
    type: 'remarked',
    unit: id,
    text: `intercepted ${target.name}${isBlank(battle, target) ? '. Resolve its shots, and enter any losses' : ''}`,
    rule: 'CORE-119',
  });
  // CLUB-13: shots at a unit with no list are its players' to resolve.
  if (!isBlank(battle, target)) referee.queue(shoot({ unit: id, target: target.id, weapons }));
  referee.queue(spendShot(id));
});

export const interceptors: Rule = {
  id: 'CORE-119',
  name: 'Interceptor',
  needs: ['interceptor'],
  procedures: [noteArrival, intercept, spendShot],
  moved: ({ battle }, unit, gait) =>
    gait === 'arrives' && watchers(battle).length > 0 ? [noteArrival(unit.id)] : undefined,
  phaseCloses: ({ battle }) =>
    battle.phase === 'movement' ? watchers(battle).map(({ id }) => intercept(id)) : undefined,
  arms: (_field, unit, arm) =>
    intercepts(arm) && isMarked(unit, 'intercepted') ? { spent: true } : undefined,
};
