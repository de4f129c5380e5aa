import { d6 } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';
import type { Rule } from '../../field.ts';
import { mark } from '../../marks.ts';
import { deepStrikers } from '../../movement/deep-strike.ts';
import { task } from '../../procedure.ts';
import { show } from '../../rolls.ts';
import { figureOf } from '../../rulebook.ts';
import { team } from '../../set-up/arranging.ts';
import { type Battle, kitOf } from '../../state/battle.ts';
import { EDGES } from '../../state/places.ts';
import { markOf, type Unit } from '../../state/unit.ts';
import { allHave, typeOf, unitsOf } from '../../units.ts';
import { ATTACKER, DEFENDER } from './terms.ts';

const DROP_TROOPS = ['infantry', 'jump-infantry', 'jet-pack', 'jetbike', 'monstrous-creature'];

export function canDrop(battle: Battle, { models }: Unit): boolean {
  return models.every((model) => DROP_TROOPS.includes(kitOf(battle, model).type));
}

/** The attacker starts from this, and may then change how each unit comes. */
export const embarkForPlanetfall = task('embark-for-planetfall', (referee) => {
  const { battle } = referee;
  const army = unitsOf(battle, ATTACKER).filter((unit) => typeOf(battle, unit) !== 'building');
  if (!battle.table.real) team(referee, army);
  for (const unit of army.filter(({ where }) => where === 'waiting')) {
    const arrival = allHave(battle, unit, 'deep-strike') ? 'deep-strike' : 'edge';
    referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival });
  }
});

/** Ruling: on 1 to 4 it is the top, right, bottom or left edge, and a 5 or 6 is rolled again. */
const rollEdges = task('roll-edges', (referee) => {
  for (const unit of unitsOf(referee.battle, DEFENDER)) {
    if (markOf(unit, 'arriving')?.value === undefined) continue;
    const dice = [d6(referee.dice, 'edge')];
    while (must(dice.at(-1), 'die') > EDGES.length) dice.push(d6(referee.dice, 'edge'));
    const value = must(dice.at(-1), 'die') - 1;
    const result = `the ${EDGES[value]} edge`;
    show(referee, dice, { unit: unit.id, what: 'for its way in', result, rule: 'CORE-122' });
    mark(referee, unit, 'arriving', 'phase-end', { value });
  }
});

export const landings: Rule = {
  id: 'CORE-122',
  name: 'Planetfall',
  procedures: [embarkForPlanetfall, rollEdges],
  arrives(field, unit) {
    if (unit.side === DEFENDER && !figureOf(field, 'defender-hurries')) return undefined;
    return [3, figureOf(field, 'second-turn-roll')][field.battle.turn - 1] ?? 1;
  },
  /** Ruling: nobody outflanks, since both sides' edges are given. */
  mayArrive({ battle }, unit, arrival) {
    if (arrival === 'outflank') return false;
    return (unit.side === ATTACKER && canDrop(battle, unit)) || undefined;
  },
  phaseStarts: ({ battle }) =>
    battle.phase === 'movement' && battle.active === DEFENDER ? [rollEdges()] : undefined,
  forbids: {
    deploy: ({ battle }, unit) =>
      unit.side === ATTACKER && typeOf(battle, unit) !== 'building'
        ? 'the attacker comes wholly from reserve'
        : undefined,
  },
};

/** CORE-78, but attackers with a Deep Strike rule of their own may assault as they land. */
export const shockAssault: Rule = {
  ...deepStrikers,
  name: 'Deep strike in Planetfall',
  forbids: {
    ...deepStrikers.forbids,
    assault: (field, unit) =>
      unit.side === ATTACKER && allHave(field.battle, unit, 'deep-strike')
        ? undefined
        : deepStrikers.forbids?.assault?.(field, unit),
  },
};
