import { groupBy, sumBy } from 'es-toolkit';
import type { ExtraRule } from '../../battle/briefing.ts';
import { markName } from '../../battle/marks.ts';
import { type Battle, kitOf, type Phase } from '../../battle/state/battle.ts';
import type { Kit } from '../../battle/state/kit.ts';
import { type Arrival, isLocked, type Model, type Unit } from '../../battle/state/unit.ts';
import { counted } from '../../forces/checks/wording.ts';

export const PHASE_NAMES: Record<Phase, string> = {
  movement: 'Movement',
  shooting: 'Shooting',
  assault: 'Assault',
};

const ARRIVALS: Record<Arrival, string> = {
  edge: 'In reserve',
  outflank: 'Outflanking',
  'deep-strike': 'Deep striking',
  'first-turn': 'Moves on in turn 1',
};

export function inches(length: number): string {
  return `${+Math.max(0, length).toFixed(1)}"`;
}

export function stageOf({ stage, turn, phase }: Battle): string {
  if (stage === 'finished') return `Ended in turn ${turn}`;
  if (turn === 0) return 'Setting up';
  return phase ? `Turn ${turn}: ${phase}` : `Turn ${turn}`;
}

/** "Trooper 3", where it has like-named fellows. */
export function modelName(battle: Battle, unit: Unit, model: Model): string {
  const { name } = kitOf(battle, model);
  const alike = unit.models.filter((other) => kitOf(battle, other).name === name);
  return alike.length > 1 ? `${name} ${alike.findIndex(({ id }) => id === model.id) + 1}` : name;
}

/** Nothing, for a unit that stands on the table. */
export function whereaboutsOf(battle: Battle, unit: Unit): string | undefined {
  const host = battle.units[unit.host ?? -1]?.name;
  const isSplit = battle.units.some(
    ({ partOf, models }) => partOf === unit.id && models.length > 0,
  );
  return {
    table: undefined,
    waiting: 'Not deployed',
    reserve: ARRIVALS[unit.arrival ?? 'edge'],
    aboard: `In ${host}`,
    joined: `With ${host}`,
    away: isSplit ? 'Model by model' : 'Off the table',
    destroyed: unit.fled ? 'Fled' : 'Destroyed',
  }[unit.where];
}

/** What players would note with tokens. */
export function tokensOf(unit: Unit): string[] {
  const tokens = [
    unit.fallingBack && 'Falling back',
    isLocked(unit) && 'In combat',
    ...unit.marks.map(markName),
  ];
  return [...new Set(tokens.filter((token) => typeof token === 'string'))];
}

/** With the side that it serves, unless it holds for all. */
export function extraTitle({ seats, sides }: Battle, { title, seat }: ExtraRule): string {
  const side = sides[seats.find(({ id }) => id === seat)?.side ?? -1];
  return side ? `${title} (${side.name})` : title;
}

/** "Mortar: 3 shots. Rifle: 1 shot". Each blast is a salvo to itself, so like weapons are added up. */
export function describeVolley(salvoes: readonly { name: string; shots: number }[]): string {
  const weapons = Object.entries(groupBy(salvoes, ({ name }) => name)).map(([name, alike]) => {
    const shots = sumBy(alike, (salvo) => salvo.shots);
    return `${name}: ${counted(shots, 'shot')}`;
  });
  return weapons.join('. ') || 'Nothing is in range';
}

/** CORE-69 to CORE-71. */
export function describeHold({ transport, rules }: Pick<Kit, 'transport' | 'rules'>): string {
  if (!transport?.capacity) return '';
  const firing = rules.includes('open-topped')
    ? 'all of whom may shoot'
    : `with ${counted(transport.firePoints, 'fire point')}`;
  return `Holds ${counted(transport.capacity, 'model')}, ${firing}.`;
}
