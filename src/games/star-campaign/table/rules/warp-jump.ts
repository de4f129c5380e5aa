import { answeringFor, ask } from '../../../../battle/asking.ts';
import type { Rule } from '../../../../battle/field.ts';
import { prohibition } from '../../../../battle/forbidding.ts';
import { middle } from '../../../../battle/geometry/point.ts';
import { deepStrike, landingGround } from '../../../../battle/movement/deep-strike.ts';
import { task } from '../../../../battle/procedure.ts';
import { unitOf } from '../../../../battle/state/battle.ts';
import type { UnitId } from '../../../../battle/state/unit.ts';
import { type Holder, isHolder } from './bearers.ts';

export const jump = task<UnitId>('warp-jump', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const at = ask(battle, {
    ...answeringFor(battle, unit),
    type: 'point',
    title: `Where does ${unit.name} jump to?`,
    rule: 'STAR-63',
    area: landingGround(battle),
    usual: middle(unit.models),
  });
  referee.announce({ type: 'remarked', unit: id, text: 'made a warp jump', rule: 'STAR-63' });
  referee.announce({ type: 'sent', unit: id, where: 'reserve', arrival: 'deep-strike' });
  referee.queue(deepStrike({ unit: id, at }));
});

/** STAR-63. Ruling: it takes the place of the unit's move. */
export const warpJump = (holder: Holder): Rule => ({
  id: 'STAR-63',
  name: 'Warp jump',
  offers(field, unit) {
    const { battle } = field;
    if (battle.phase !== 'movement' || unit.where !== 'table') return undefined;
    if (!isHolder(battle, unit, holder) || prohibition(field, unit, 'move')) return undefined;
    return [
      {
        id: 'warp-jump',
        label: 'Warp jump',
        about: 'It deep strikes anywhere on the table, in place of its move.',
        rule: 'STAR-63',
        optional: true,
        begin: () => jump(unit.id),
      },
    ];
  },
});
