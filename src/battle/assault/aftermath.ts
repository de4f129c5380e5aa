import { d6 } from '../../kernel/dice.ts';
import { wantsAsking } from '../asking.ts';
import { canWound } from '../attacks/to-wound.ts';
import type { Field, Referee } from '../field.ts';
import { mark } from '../marks.ts';
import { fallBack } from '../morale/fall-back.ts';
import { checkMorale } from '../morale/morale.ts';
import { nerveOf } from '../morale/nerve.ts';
import { compulsion, move } from '../movement/move.ts';
import { paceOf } from '../movement/pace.ts';
import { adjustedByHand, announceMove, askWhere } from '../movement/travel.ts';
import { procedure, task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { isLocked, type Unit, type UnitId } from '../state/unit.ts';
import { isAllInContact } from '../table/moves/melee.ts';
import { canLock, commonestOf, foesOf } from '../units.ts';
import { isHalted } from '../vehicles/condition.ts';
import { destroy } from '../wounds/casualties.ts';
import { suffer, woundsFrom } from '../wounds/hits.ts';
import { weaponBlows } from './blows.ts';
import type { Defeat } from './result.ts';

/** CORE-67: a stunned or immobilised walker does not pile in, sweep or consolidate. */
export function isNimble(battle: Battle, unit: Unit): boolean {
  return unit.where === 'table' && canLock(battle, unit) && !isHalted(unit);
}

/** On the virtual table, all its models are in contact, and its player has not asked to place them. */
export function isPiledIn(battle: Battle, unit: Unit): boolean {
  if (battle.table.real || wantsAsking(battle, unit.side, 'pile-in')) return false;
  return isAllInContact(battle, unit);
}

/** CORE-42 and CORE-50. */
export const pileIn = task<UnitId>('pile-in', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  if (!isLocked(unit) || !isNimble(battle, unit)) return;
  const pace = paceOf(referee, unit, 'pile-in');
  const asking = {
    title: `${unit.name} must close in`,
    rule: 'CORE-42',
    routine: 'pile-in',
    toward: unit.foes,
  } as const;
  const made = adjustedByHand(referee, unit, ground.closeIn(battle, unit, pace), pace, asking);
  if (made.distance > 0) announceMove(referee, unit, made, 'piles in');
});

/** CORE-51. */
export const consolidate = procedure<UnitId>('consolidate', {
  roll(referee, id) {
    const unit = unitOf(referee.battle, id);
    if (isLocked(unit) || !isNimble(referee.battle, unit)) return 'done';
    if (referee.battle.table.real) {
      // No rule needs to know how far, so the player rolls and moves unaided.
      referee.announce({
        type: 'remarked',
        unit: id,
        text: 'may consolidate D6"',
        rule: 'CORE-51',
      });
      return 'done';
    }
    const reach = d6(referee.dice, 'consolidate');
    show(referee, [reach], {
      unit: id,
      what: 'to consolidate',
      result: `${reach}"`,
      rule: 'CORE-51',
    });
    referee.queue(consolidation({ unit: id, reach }));
    return 'done';
  },
});

export const consolidation = task<{ unit: UnitId; reach: number }>(
  'consolidation',
  (referee, { unit: id, reach }) => {
    const unit = unitOf(referee.battle, id);
    const pace = paceOf(referee, unit, 'consolidate', { reach });
    const asking = { title: `${unit.name} may consolidate ${reach}"`, rule: 'CORE-51' } as const;
    const aim = compulsion(referee, unit, 'consolidate') ?? askWhere(referee, unit, pace, asking);
    if (aim) referee.queue(move({ unit: id, aim, way: 'consolidate', stride: { reach } }));
  },
);

function couldBeHurt(field: Field, unit: Unit): boolean {
  const toughness = commonestOf(field.battle, unit.models, 't');
  return foesOf(field.battle, unit).some((foe) =>
    foe.models.some((model) =>
      weaponBlows(field, { unit: foe, model, target: unit, melee: true }).some(({ attack }) =>
        canWound(attack, toughness),
      ),
    ),
  );
}

/** CORE-49. */
function noRetreat(referee: Referee, unit: Unit, margin: number): void {
  if (!couldBeHurt(referee, unit)) return;
  const lot = woundsFrom('No Retreat', 'CORE-49', margin);
  const lots = [{ ...lot, attack: { ...lot.attack, melee: true } }];
  referee.queue(suffer(referee.battle, { by: unit.foes[0], target: unit.id, lots }));
}

/** CORE-47. */
export const holdOrBreak = task<Defeat>('hold-or-break', (referee, { unit: id, margin }) => {
  const unit = unitOf(referee.battle, id);
  const testing = { what: `Morale for losing by ${margin}`, rule: 'CORE-47', by: -margin } as const;
  const { passed, dice } = checkMorale(referee, unit, 'morale', testing);
  if (!passed) mark(referee, unit, 'routed', 'phase-end');
  else if (dice.length === 0) noRetreat(referee, unit, margin);
});

function pursuitRoll(referee: Referee, unit: Unit, what: string): number {
  const face = d6(referee.dice, 'sweep');
  const initiative = commonestOf(referee.battle, unit.models, 'i');
  const result = `${face + initiative} with Initiative ${initiative}`;
  show(referee, [face], { unit: unit.id, what, result, rule: 'CORE-48' });
  return face + initiative;
}

/** CORE-48. `free` are the winners whom no other enemy holds back. */
export const sweepingAdvance = task<Defeat & { free: UnitId[] }>(
  'sweeping-advance',
  (referee, { unit: id, margin, free }) => {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    if (unit.where !== 'table') return;
    const stands = nerveOf(referee, unit, 'swept').passes;
    const pursuers = foesOf(battle, unit).filter(
      (foe) => free.includes(foe.id) && isNimble(battle, foe),
    );
    const flight = pursuers.length > 0 ? pursuitRoll(referee, unit, 'to get away') : Infinity;
    const [catcher] = pursuers.filter((foe) => pursuitRoll(referee, foe, 'to sweep') >= flight);
    if (!catcher) {
      referee.queue(fallBack({ unit: id }));
      return;
    }
    const text = stands ? 'was caught, and fought on' : 'was caught and cut down';
    referee.announce({ type: 'remarked', unit: id, text, rule: stands ? 'CORE-92' : 'CORE-48' });
    if (stands) noRetreat(referee, unit, margin);
    else destroy(referee, unit, { by: catcher.side ?? undefined });
  },
);
