import { askWhether } from '../asking.ts';
import type { Rule } from '../field.ts';
import { task } from '../procedure.ts';
import { type Battle, kitOf, sideOf } from '../state/battle.ts';
import type { SideId, Unit } from '../state/unit.ts';
import { canLock, firstKit, modelHas, unitsOf } from '../units.ts';

/** "Codex: Orks (2008)" and "ork" are one name. */
function plain(name: string): string {
  return name.toLowerCase().replace(/\(.*\)|\bcodex\b|s\b|[^a-z]/g, '');
}

function admission(side: SideId | null, foe: string): string {
  return `preferred:${side}:${plain(foe)}`;
}

/** By its army, its own name, or its models' name or type. */
function answersTo(battle: Battle, unit: Unit, foe: string): boolean {
  const { name, type } = firstKit(battle, unit);
  const army = unit.side === null ? '' : (sideOf(battle, unit.side).army ?? '');
  const names = ['everything', army, unit.name, name, type];
  return admission(unit.side, foe) in battle.tallies || names.map(plain).includes(plain(foe));
}

/** An army can go by many names, so one that has nothing of that name is asked. */
const ownUp = task<{ side: SideId; foe: string }>('preferred-enemy', (referee, { side, foe }) => {
  const { battle } = referee;
  if (unitsOf(battle, side).some((unit) => answersTo(battle, unit, foe))) return;
  const title = `An enemy has Preferred Enemy (${foe}). Does that mean your army?`;
  if (askWhether(battle, { side, title, rule: 'CORE-80' }, false))
    referee.announce({ type: 'tallied', name: admission(side, foe), count: 1 });
});

function foesNamedAgainst(battle: Battle, side: SideId): string[] {
  const models = battle.units.flatMap((unit) => (unit.side === side ? [] : unit.models));
  return [...new Set(models.flatMap((model) => kitOf(battle, model).preferredFoes ?? []))];
}

/** Ruling: where the list names no foe, it is whoever the battle is against. */
export const preferredEnemy: Rule = {
  id: 'CORE-80',
  name: 'Preferred Enemy',
  needs: ['preferred-enemy'],
  procedures: [ownUp],
  beforeDeployment: ({ battle }) =>
    battle.sides.flatMap(({ id: side }) =>
      foesNamedAgainst(battle, side).map((foe) => ownUp({ side, foe })),
    ),
  attack({ battle }, { unit, model, target, melee }) {
    if (!melee || !modelHas(battle, unit, model, 'preferred-enemy')) return undefined;
    const hated = kitOf(battle, model).preferredFoes?.some((foe) => answersTo(battle, target, foe));
    return (hated ?? true) && canLock(battle, target) ? { edges: ['hit-again'] } : undefined;
  },
};
