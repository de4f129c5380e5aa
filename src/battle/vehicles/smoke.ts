import type { Rule } from '../field.ts';
import { against } from '../forbidding.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { allHave } from '../units.ts';

const popSmoke = task<UnitId>('smoke', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  mark(referee, unit, 'smoke', 'own-turn');
  mark(referee, unit, 'smoke-used', 'battle-end');
  referee.announce({
    type: 'remarked',
    unit: id,
    text: 'fired its smoke launchers',
    rule: 'CORE-63',
  });
});

export const smokeLaunchers: Rule = {
  id: 'CORE-63',
  name: 'Smoke',
  needs: ['smoke-launchers'],
  procedures: [popSmoke],
  offers({ battle }, unit) {
    if (battle.phase !== 'shooting' || !allHave(battle, unit, 'smoke-launchers')) return undefined;
    if (['smoke-used', 'shot', 'ran'].some((id) => isMarked(unit, id))) return undefined;
    const about = 'Once a game, instead of firing: 4+ cover in the next enemy Shooting phase.';
    return [
      { id: 'smoke', label: 'Fire smoke', about, rule: 'CORE-63', begin: () => popSmoke(unit.id) },
    ];
  },
  shelter: (_field, unit) => (isMarked(unit, 'smoke') ? 4 : undefined),
  forbids: against(['shoot', 'run'], (_field: unknown, unit: Unit) =>
    isMarked(unit, 'smoke') ? 'it fired smoke instead' : undefined,
  ),
};
