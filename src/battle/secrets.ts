import { SPECTATOR } from '../kernel/audience.ts';
import type { Told } from '../kernel/game.ts';
import { patchBetween } from '../kernel/patch.ts';
import type { Referee } from './field.ts';
import type { Battle } from './state/battle.ts';
import type { BattleEvent } from './state/events.ts';
import { type Paper, papersFor } from './state/papers.ts';

type Filed = Extract<BattleEvent, { type: 'filed' }>;

function filing(id: string, paper: Paper): Told<BattleEvent> {
  return { event: { type: 'filed', id, paper }, audience: paper.readers ?? 'everyone' };
}

/** Only its readers hear of it, or of the `line` that it has in the log. */
export function file(referee: Referee, id: string, paper: Paper, line?: Filed['line']): void {
  const event: Filed = { type: 'filed', id, paper, line };
  if (paper.readers) referee.confide(paper.readers, event);
  else referee.announce(event);
}

export function tearUp(referee: Referee, id: string, line?: Filed['line']): void {
  const readers = referee.battle.papers?.[id]?.readers;
  const event: Filed = { type: 'filed', id, paper: null, line };
  if (readers) referee.confide(readers, event);
  else referee.announce(event);
}

/** Every page replays a battle from its founding, so that is public, and its secrets follow it. */
export function tellFounding(event: BattleEvent): Told<BattleEvent>[] {
  if (event.type !== 'battle-founded' || !event.papers) return [{ event, audience: 'everyone' }];
  const secrets = Object.entries(event.papers).filter(([, { readers }]) => readers);
  return [
    { event: { ...event, papers: papersFor(event.papers, SPECTATOR) }, audience: 'everyone' },
    ...secrets.map(([id, paper]) => filing(id, paper)),
  ];
}

/** The patch leaves the papers out. Each that differs is put back for its own readers. */
export function tellUndoing(from: Battle, to: Battle, plays: number): Told<BattleEvent>[] {
  const { papers: now = {}, ...open } = from;
  const { papers: then = {}, ...restored } = to;
  const differs = (id: string): boolean => patchBetween(now[id], then[id]).length > 0;
  const torn = Object.entries(now).filter(([id]) => differs(id));
  return [
    { event: { type: 'undone', plays, patch: patchBetween(open, restored) }, audience: 'everyone' },
    ...torn.map(
      ([id, { readers }]): Told<BattleEvent> => ({
        event: { type: 'filed', id, paper: null },
        audience: readers ?? 'everyone',
      }),
    ),
    ...Object.entries(then).flatMap(([id, paper]) => (differs(id) ? filing(id, paper) : [])),
  ];
}
