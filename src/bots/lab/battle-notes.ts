import { planetfall } from '../../battle/campaign/planetfall/planetfall.ts';
import { ATTACKER } from '../../battle/campaign/planetfall/terms.ts';
import type { Founding } from '../../battle/lobby/founding.ts';
import { type Battle, type Outcome as Ending, sideOf } from '../../battle/state/battle.ts';
import type { SideId } from '../../battle/state/unit.ts';
import { must } from '../../kernel/refusal.ts';
import { Bout } from '../battle/bout.ts';
import { foundingOf, type Matchup, outcomeOf, seatingOf } from '../battle/matchup.ts';
import { type Staging, stagedFounding } from '../battle/staging.ts';
import type { Outcome } from '../simulator.ts';
import { count, countAmount, countChance, countGame, type Notes, TENTHS } from './findings.ts';
import { cellAt } from './heat.ts';
import { Losses } from './losses.ts';

/** How a game begins, and which contestant has each side. */
export function openingOf(
  playing: Matchup | Staging,
  seed: string,
  number: number,
): { founding: Founding; seating: number[] } {
  return 'scenario' in playing
    ? { founding: stagedFounding(playing), seating: [...playing.bots.keys()] }
    : { founding: foundingOf(playing, seed, number), seating: seatingOf(playing, number) };
}

/** Without the score, which would make every ending a kind of its own. */
function kindOf({ winner, because }: Ending): string {
  return `${winner === null ? 'Drawn' : 'Won'} ${because.replace(/, -?\d+( to -?\d+)+$/, '')}`;
}

function noteEdges(
  notes: Notes,
  { mission, tallies }: Battle,
  winner: SideId,
  first?: SideId,
): void {
  if (first !== undefined) countChance(notes, 'edge', 'Going first', winner === first);
  // Strike Force rolls for its roles, and Planetfall seats them.
  const attacker = mission === planetfall.id ? ATTACKER : tallies.attacker;
  if (attacker === undefined) return;
  countChance(notes, 'edge', 'Attacking', winner === attacker);
  countChance(notes, 'edge', 'Defending', winner !== attacker);
}

function noteFallen(notes: Notes, { table, units }: Battle, losses: Losses, turn: boolean): void {
  for (const { fallen } of units) {
    for (const { id, x, y } of fallen) {
      const wasDeployed = x !== 0 || y !== 0;
      if (!wasDeployed || losses.fled.has(id)) continue;
      const place = turn ? { x: table.width - x, y: table.depth - y } : { x, y };
      count(notes, 'fallen', cellAt(table, place));
    }
  }
}

/** Plays one battle, and notes what it shows once it is over. */
export function noteBattle(
  notes: Notes,
  playing: Matchup | Staging,
  seed: string,
  number: number,
): Outcome {
  const { founding, seating } = openingOf(playing, seed, number);
  const bout = new Bout(founding, seed);
  const battle = bout.match.state;
  const losses = new Losses(battle);
  let first: SideId | undefined;
  for (let entries = bout.step(); entries; entries = bout.step()) {
    for (const { event } of entries) {
      if (event.type === 'turn-began' && !event.shared) first ??= event.side;
      losses.see(event);
    }
  }

  const { result, turn } = battle;
  countGame(notes, 'ending', result ? kindOf(result) : 'Given up unfinished', number);
  if (result) {
    countGame(notes, 'length', turn, number);
    countAmount(notes, 'turns', 'all', turn);
  }
  if (result && result.winner !== null) noteEdges(notes, battle, result.winner, first);
  for (const { side, place, dealt, lost } of losses.accounts) {
    const unit = `${must(seating[side], 'contestant')}:${place}`;
    countAmount(notes, 'dealt', unit, Math.round(dealt * TENTHS));
    count(notes, 'lost', unit, Math.round(lost * TENTHS));
  }
  // Where the terrain changes, tables are turned so that the first side's edges lie together.
  const { edge } = sideOf(battle, first ?? 0);
  noteFallen(notes, battle, losses, 'mission' in playing && (edge === 'top' || edge === 'right'));
  return outcomeOf(bout, seating);
}
