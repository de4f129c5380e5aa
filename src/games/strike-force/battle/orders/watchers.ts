import { whyUnable } from '../../../../battle/deeds.ts';
import type { Field, Referee } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { volleyOdds } from '../../../../battle/odds/table-odds.ts';
import { percent } from '../../../../battle/odds/terms.ts';
import { shoot } from '../../../../battle/shooting/shoot.ts';
import { volleyOf } from '../../../../battle/shooting/volley.ts';
import type { Battle } from '../../../../battle/state/battle.ts';
import { isMarked, type Mark, type Unit } from '../../../../battle/state/unit.ts';
import { isPresent } from '../../../../battle/units.ts';

export const WATCHING = 'overwatch';
/** It fires at the first unit in range, and its player is not asked. */
export const STANDING_ORDER = 'standing-order';
/** Its player is not to be asked again in this phase. */
export const HOLDING = '_holding-fire';
/** SF-23: its shot is at a unit that is on the move. */
export const SNAP_SHOT = '_snap-shot';

/** Those that have their shot still to take, in an enemy's turn. */
export function watchersOf(battle: Battle): Unit[] {
  return battle.units.filter(
    (unit) => isMarked(unit, WATCHING) && unit.side !== battle.active && isPresent(battle, unit),
  );
}

/** Ruling: a shot that could not arrive is never offered, even where players may not measure. */
export function hasShot(field: Field, watcher: Unit, target: Unit): boolean {
  if (whyUnable(field, watcher, 'shoot', target)) return false;
  const { settings, table } = field.battle;
  return settings.measuring || table.real || volleyOf(field, watcher, target).length > 0;
}

/** What the shot is worth, to follow its label. Players who may not measure get no odds. */
export function oddsOf(field: Field, watcher: Unit, target: Unit, partWay: boolean): string {
  if (!field.battle.settings.measuring) return '';
  const snap: Mark[] = partWay ? [{ id: SNAP_SHOT, until: 'phase-end' }] : [];
  const firer = { ...watcher, marks: [...watcher.marks, ...snap] };
  const { wounds, hull } = volleyOdds(field, firer, target);
  if (hull) return ` (${percent(hull.destroy)} to destroy it)`;
  return wounds ? ` (${wounds.mean.toFixed(1)} wounds expected)` : '';
}

/** Without a target, the players have rolled the shots themselves. */
export function openFire(
  referee: Referee,
  watcher: Unit,
  target: Unit | undefined,
  partWay: boolean,
): void {
  const unit = watcher.id;
  referee.announce({ type: 'unmarked', unit, id: WATCHING });
  const standing = isMarked(watcher, STANDING_ORDER);
  if (standing) referee.announce({ type: 'unmarked', unit, id: STANDING_ORDER });
  const text = `took its overwatch shot${partWay ? ' at a unit on the move' : ''}${standing ? ', by its standing order' : ''}`;
  referee.announce({ type: 'remarked', unit, text, rule: partWay ? 'SF-23' : 'SF-22' });
  if (!target) return;
  if (partWay) mark(referee, watcher, SNAP_SHOT, 'phase-end');
  referee.queue(shoot({ unit, target: target.id }));
}
