import { askWhich, askWhichUnit } from '../../../battle/asking.ts';
import type { Referee } from '../../../battle/field.ts';
import { BRINGS } from '../../../battle/lobby/kits.ts';
import { mark } from '../../../battle/marks.ts';
import { procedure } from '../../../battle/procedure.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import { markOf, type SideId, type Unit } from '../../../battle/state/unit.ts';
import { firstKit, isBlank, unitsOf } from '../../../battle/units.ts';
import { SPECIAL_RULES, type SpecialRuleId, UNIVERSAL_RULES } from '../../../forces/vocabulary.ts';
import { MOST_SPECIALISTS } from '../lists/specialists.ts';
import { holds } from './figures.ts';
import { modelOf } from './singles.ts';

const SPECIALIST = 'specialist';
const UNIVERSAL = Object.keys(UNIVERSAL_RULES) as SpecialRuleId[];

function specialtiesOf(battle: Battle, side: SideId | null): SpecialRuleId[] {
  return unitsOf(battle, side).flatMap((unit) => markOf(unit, SPECIALIST)?.grants ?? []);
}

/** The rules that the side's next specialist could have. */
function openTo(referee: Referee, side: SideId | null): SpecialRuleId[] {
  const taken = specialtiesOf(referee.battle, side);
  if (taken.length >= MOST_SPECIALISTS) return [];
  return UNIVERSAL.filter((rule) => holds(referee, 'specialists-alike') || !taken.includes(rule));
}

/** Its name tells its rule, so that the enemy always knows which it is (KT-3). */
function appoint(referee: Referee, unit: Unit, rule: SpecialRuleId): void {
  const kit = firstKit(referee.battle, unit);
  const rules = [...new Set([...kit.rules, rule, ...(BRINGS[rule] ?? [])])];
  const { name } = SPECIAL_RULES[rule];
  const text = `is a specialist, with ${name}`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-109' });
  const model = modelOf(unit).id;
  referee.announce({ type: 'refitted', unit: unit.id, model, kit: { ...kit, rules } });
  referee.announce({ type: 'renamed', unit: unit.id, name: `${unit.name} (${name})` });
  mark(referee, unit, SPECIALIST, 'battle-end', { grants: rule });
}

/** CORE-109. Ruling: a specialist that the rule does not allow fights as an ordinary model. */
export const nameSpecialists = procedure<SideId>('name-specialists', {
  listed(referee, side) {
    for (const unit of unitsOf(referee.battle, side)) {
      const rule = unit.bought?.specialists?.[0]?.rule;
      if (!rule) continue;
      if (openTo(referee, side).includes(rule)) {
        appoint(referee, unit, rule);
      } else {
        const text = `is no specialist: the team cannot have another with ${SPECIAL_RULES[rule].name}`;
        referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-109' });
      }
    }
    return holds(referee, 'three-specialists') ? { go: 'more' } : 'done';
  },

  more(referee, side) {
    const { battle } = referee;
    const rules = openTo(referee, side);
    if (rules.length === 0) return 'done';
    const plain = unitsOf(battle, side).filter(
      (unit) => !markOf(unit, SPECIALIST) && !isBlank(battle, unit),
    );
    const asking = { side, rule: 'CORE-109' } as const;
    const title = 'A team must have three specialists. Who is the next?';
    const unit = askWhichUnit(battle, { ...asking, title }, plain);
    if (!unit) return 'done';
    const which = { ...asking, title: `Which rule has ${unit.name}?` };
    const rule = askWhich(battle, which, rules, (id) => ({ label: SPECIAL_RULES[id].name }));
    if (rule) appoint(referee, unit, rule);
    return { go: 'more' };
  },
});
