import { askWhether } from '../../../../battle/asking.ts';
import type { Rule } from '../../../../battle/field.ts';
import { task } from '../../../../battle/procedure.ts';
import { isDark } from '../../../../battle/shooting/night.ts';
import { type Battle, unitOf } from '../../../../battle/state/battle.ts';
import type { UnitId } from '../../../../battle/state/unit.ts';
import { isPresent } from '../../../../battle/units.ts';
import { characterOf, type Holder, isHolder } from './bearers.ts';

/** The tally is one of these once the light has been switched. */
const [DAY, NIGHT] = [1, 2];

const switchedTo = ({ tallies }: Battle): number | undefined => tallies._daylight;

export const switchLight = task<UnitId>('switch-daylight', (referee, unit) => {
  const { battle } = referee;
  const dark = isDark(referee);
  const title = `Switch night fighting ${dark ? 'off' : 'on'}?`;
  if (!askWhether(battle, { side: battle.active, unit, title, rule: 'STAR-63' }, dark)) return;
  referee.announce({ type: 'tallied', name: '_daylight', count: dark ? DAY : NIGHT });
  const text = dark ? 'brought daylight' : 'brought night';
  referee.announce({ type: 'remarked', unit, text, rule: 'STAR-63' });
});

/** STAR-63. Ruling: its bearer must be on the table, and it stays as it is set, even in a storm. */
export const daylightControl = (holder: Holder): Rule => ({
  id: 'STAR-63',
  name: 'Daylight control',
  phaseStarts({ battle }) {
    const bearer = battle.phase === 'movement' ? characterOf(battle, holder) : undefined;
    const unit = bearer && unitOf(battle, bearer.home);
    const may = unit?.side === battle.active && isPresent(battle, unit);
    return may ? [switchLight(unit.id)] : undefined;
  },
  dark: ({ battle }) => switchedTo(battle) === NIGHT,
  lit: ({ battle }) => switchedTo(battle) === DAY,
  bulletins({ battle }) {
    const light = switchedTo(battle);
    const text = `Night fighting is switched ${light === NIGHT ? 'on' : 'off'}`;
    return light ? [{ text, rule: 'STAR-63' }] : undefined;
  },
});

/** STAR-63. */
export const darkSight = (holder: Holder): Rule => ({
  id: 'STAR-63',
  name: 'Dark sight',
  lit: ({ battle }, unit) =>
    unit?.models.some(({ home }) => isHolder(battle, unitOf(battle, home), holder)) ?? false,
});
