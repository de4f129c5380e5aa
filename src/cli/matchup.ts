import type { Mission } from '../battle/field.ts';
import { muster } from '../battle/lobby/muster.ts';
import { COVERAGE } from '../battle/terrain/themes.ts';
import { BOTS } from '../bots/battle/bots.ts';
import { MAX_TURNS } from '../bots/battle/bout.ts';
import { type Matchup, sampleForce } from '../bots/battle/matchup.ts';
import type { ArmyList } from '../forces/army-list.ts';
import { series } from '../forces/checks/wording.ts';
import { importList } from '../forces/import/import-list.ts';
import { must, Refusal, refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';

export interface BattleFlags {
  force?: string[];
  mirror?: boolean;
  bots?: string;
  terrain?: string;
}

export const BATTLE_FLAGS = ['force', 'mirror', 'bots', 'terrain'] as const;

export const BATTLE_METHOD = `Bots play by the same rules as people do, except for those that are not automated.
The contestants change sides, and the terrain changes, from game to game.
A battle that is still going after ${MAX_TURNS} game turns is unfinished.`;

function among<Table extends object>(
  flag: string,
  table: Table,
  text: string,
): keyof Table & string {
  const names = Object.keys(table) as (keyof Table & string)[];
  const name = names.find((each) => each === text.trim().toLowerCase());
  return name ?? refuse('bad-flag', `--${flag} takes ${series(names, 'or')}, not "${text}".`);
}

export function botsNamed(text: string): string[] {
  return text.split(',').map((name) => among('bots', BOTS, name));
}

async function readForce(file: string): Promise<ArmyList> {
  const bytes = await readInput(file);
  try {
    return importList(bytes).list;
  } catch (error) {
    if (error instanceof Refusal) refuse('bad-force', `${file}: ${error.message}`);
    throw error;
  }
}

/** There are as many sides as forces or bots. One bot plays them all, and samples fill any gap. */
export async function matchupOf(mission: Mission, flags: BattleFlags): Promise<Matchup> {
  const { force: files = [], mirror, terrain } = flags;
  const bots = botsNamed(flags.bots ?? 'rush');
  const coverage =
    terrain === undefined ? undefined : COVERAGE[among('terrain', COVERAGE, terrain)];
  const { least, most } = mission.sides;
  const sides = Math.max(least, files.length, bots.length);
  if (sides > most) {
    refuse('wrong-sides', `${mission.name} is for at most ${most} sides, not ${sides}.`);
  }
  if (bots.length > 1 && bots.length < sides) {
    refuse('bad-flag', `--bots must name one bot, or one for each of the ${sides} sides.`);
  }
  const forces: ArmyList[] = [];
  for (const file of files) forces.push(await readForce(file));
  const contestants = Array.from({ length: sides }, (_, side) => {
    const army = mirror ? 0 : side;
    const bot = must(bots[side % bots.length], 'bot');
    return { bot, list: forces[army] ?? sampleForce(mission, army) };
  });
  // A list that cannot take the field is refused now, instead of being an error in every game.
  muster(contestants.map(({ list }, side) => ({ side, list })));
  return { mission: mission.id, contestants, coverage };
}
