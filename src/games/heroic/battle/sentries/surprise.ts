import type { Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import { unitOf } from '../../../../battle/state/battle.ts';
import { isMarked, type UnitId } from '../../../../battle/state/unit.ts';
import { figure } from '../figures.ts';
import { CHALLENGED } from './spotting.ts';
import { alarm, isQuiet, isSentry } from './watch.ts';

export const SURPRISED = 'surprised';

const takeUnawares = task<UnitId>('surprise', (referee, id) => {
  mark(referee, unitOf(referee.battle, id), SURPRISED, 'phase-end');
  referee.announce({ type: 'remarked', unit: id, text: 'was taken by surprise', rule: 'HERO-9' });
});

export const surprise: Rule = {
  id: 'HERO-9',
  name: 'Surprise',
  procedures: [takeUnawares],
  assaulted: (_field, unit) =>
    isSentry(unit) && !isMarked(unit, CHALLENGED) ? [takeUnawares(unit.id)] : undefined,
  attack({ battle }, { target, melee }) {
    if (!melee || !isMarked(target, SURPRISED)) return undefined;
    const by = figure(battle, 'surprise');
    return { strikesAt: 11, by: { hit: by, wound: by, save: -by } };
  },
  phaseEnds({ battle }) {
    if (battle.phase !== 'assault' || !isQuiet(battle)) return undefined;
    const survivor = battle.units.find((unit) => isSentry(unit) && isMarked(unit, SURPRISED));
    return survivor && [alarm({ why: `${survivor.name} survived`, rule: 'HERO-9' })];
  },
};
