import { answeringFor, ask, askWhichUnit } from '../../../battle/asking.ts';
import type { Rule } from '../../../battle/field.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import type { Share } from '../../../battle/terms.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { holds } from './figures.ts';

/** Foe by foe, and the last has what is left. Left to itself, it spreads them evenly. */
function declared(battle: Battle, unit: Unit, attacks: number, [foe, ...rest]: Unit[]): Share[] {
  if (!foe || attacks === 0) return [];
  if (rest.length === 0) return [{ foe, attacks }];
  const share = ask(battle, {
    ...answeringFor(battle, unit),
    type: 'count',
    title: `${unit.name} has ${counted(attacks, 'attack')} to share. How many go at ${foe.name}?`,
    rule: 'CORE-109',
    most: attacks,
    usual: Math.ceil(attacks / (rest.length + 1)),
  });
  const others = declared(battle, unit, attacks - share, rest);
  return share > 0 ? [{ foe, attacks: share }, ...others] : others;
}

function nextBlow(battle: Battle, unit: Unit, attacks: number, foes: Unit[]): Share[] {
  const title = `${unit.name} has ${counted(attacks, 'attack')} left. Whom does it strike next?`;
  const question = { ...answeringFor(battle, unit), title, rule: 'CORE-109' } as const;
  const foe = askWhichUnit(battle, question, foes);
  return foe ? [{ foe, attacks: 1 }] : [];
}

export const splitAttacks: Rule = {
  id: 'CORE-109',
  name: 'Split attacks',
  divides(field, unit, attacks, foes) {
    if (foes.length === 0) return undefined;
    const atOnce = foes.length === 1 || holds(field, 'splits-declared');
    return (atOnce ? declared : nextBlow)(field.battle, unit, attacks, foes);
  },
};
