import { z } from 'zod';
import { line } from '../../kernel/input.ts';
import { Refusal, refuse } from '../../kernel/refusal.ts';
import { prohibition } from '../forbidding.ts';
import { distinctName } from '../lobby/seats.ts';
import { mark } from '../marks.ts';
import { goToGround, hasGoneToGround } from '../morale/pinning.ts';
import { whyNotJoin } from '../movement/characters.ts';
import { unitName } from '../narrate.ts';
import { idSchema } from '../state/acts.ts';
import type { Battle } from '../state/battle.ts';
import { isLocked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { unitNamed } from '../turn/phase-question.ts';
import { isVehicle } from '../units.ts';
import { already, tableCommand, unitInPlay } from './command.ts';
import { noteBlows } from './fought-by-hand.ts';
import { STOOD } from './movement.ts';

const unitIs = z.object({ unit: idSchema, is: z.boolean() });

function onTable(battle: Battle, id: UnitId): Unit {
  const unit = unitInPlay(battle, id);
  if (unit.where !== 'table') refuse('not-on-table', `${unit.name} is not standing on the table.`);
  return unit;
}

/** The players have taken the test and moved it. It tries to regroup in its turn, as usual. */
export const fallingBack = tableCommand(unitIs, (referee, { unit: id, is }) => {
  const unit = onTable(referee.battle, id);
  if (isVehicle(referee.battle, unit)) refuse('no-morale', 'Vehicles never fall back.', 'CORE-52');
  if (unit.fallingBack === is) already();
  referee.announce({ type: 'nerve-changed', unit: id, fallingBack: is });
  if (is && isLocked(unit)) referee.announce({ type: 'disengaged', unit: id });
  if (is && hasGoneToGround(unit)) {
    referee.announce({ type: 'unmarked', unit: id, id: 'gone-to-ground' });
  }
});

export const goneToGround = tableCommand(unitIs, (referee, { unit: id, is }) => {
  const unit = onTable(referee.battle, id);
  if (hasGoneToGround(unit) === is) already();
  if (!is) {
    referee.announce({ type: 'unmarked', unit: id, id: 'gone-to-ground' });
    referee.announce({ type: 'remarked', unit: id, text: 'got up', rule: 'CORE-23' });
    return;
  }
  const why = prohibition(referee, unit, 'go-to-ground');
  if (why) throw new Refusal(why);
  goToGround(referee, unit);
});

export const inCombat = tableCommand(unitIs.extend({ foe: idSchema }), (referee, named) => {
  const { battle } = referee;
  const [unit, foe] = [onTable(battle, named.unit), onTable(battle, named.foe)];
  if (unit.side === foe.side) refuse('bad-target', `${foe.name} is no enemy.`, 'CORE-39');
  if (unit.foes.includes(foe.id) === named.is) already();
  referee.announce({ type: named.is ? 'engaged' : 'disengaged', unit: unit.id, foe: foe.id });
  if (named.is) return;
  const text = `is out of combat with ${unitName(battle, foe.id)}`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-39' });
});

/** The players rolled its combat, and nobody was hurt. */
export const bloodless = tableCommand(z.object({ unit: idSchema }), (referee, { unit: id }) => {
  const unit = onTable(referee.battle, id);
  if (referee.battle.phase !== 'assault' || !isLocked(unit)) {
    refuse('not-fighting', `${unit.name} is not fighting now.`, 'CORE-39');
  }
  noteBlows(referee, unit, 0);
  const text = 'had its combat rolled by the players';
  referee.announce({ type: 'remarked', unit: id, text, rule: 'CLUB-13' });
});

/** How far it went in its own last Movement phase. */
export const moved = tableCommand(
  z.object({ unit: idSchema, inches: z.number().min(0).max(36) }),
  (referee, { unit: id, inches }) => {
    const unit = onTable(referee.battle, id);
    if (markOf(unit, 'moved') ?? markOf(unit, STOOD)) already();
    mark(referee, unit, inches > 0 ? 'moved' : STOOD, 'own-turn', { value: inches });
    const text = inches > 0 ? `moved up to ${inches}"` : 'did not move';
    referee.announce({ type: 'remarked', unit: id, text, rule: 'CORE-8' });
  },
);

/** CORE-56. Without a host, the character leaves. */
export const joined = tableCommand(
  z.object({ unit: idSchema, host: idSchema.optional() }),
  (referee, { unit: id, host }) => {
    const { battle } = referee;
    if (host === undefined) {
      if (unitInPlay(battle, id).where !== 'joined') already();
      referee.announce({ type: 'left', unit: id });
      return;
    }
    const [unit, squad] = [onTable(battle, id), onTable(battle, host)];
    const why = whyNotJoin(battle, unit, squad);
    if (why) refuse('cannot-attach', `${unit.name} cannot join ${squad.name}: ${why}.`, 'CORE-56');
    referee.announce({ type: 'joined', unit: id, host });
  },
);

export const rename = tableCommand(z.object({ unit: idSchema, name: line(40) }), (referee, to) => {
  const unit = unitNamed(referee.battle, to.unit);
  const comrades = referee.battle.units.filter((each) => each !== unit && each.side === unit.side);
  referee.announce({ type: 'renamed', unit: unit.id, name: distinctName(to.name, comrades) });
});
