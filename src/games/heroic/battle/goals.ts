import type { Field } from '../../../battle/field.ts';
import { seatOf } from '../../../battle/lobby/seats.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { SideId } from '../../../battle/state/unit.ts';
import type { Goal } from '../../../battle/terms.ts';
import { standing } from './models.ts';
import { prizeOf, subjectsOf } from './objectives.ts';
import { papersOf, type Quest } from './papers.ts';

function goalOf(battle: Battle, quest: Quest): Goal | undefined {
  const { task } = quest.objective;
  const units = [
    ...new Set(standing(battle, subjectsOf(battle, quest)).map(({ unit }) => unit.id)),
  ];
  if (task.to === 'destroy') return quest.models && { to: 'destroy', targets: units };
  if (task.to === 'reach' || task.to === 'hold')
    return { to: 'hold', at: task.at, within: task.within, units };
  if (task.to !== 'carry-off') return undefined;
  const { heldBy, x, y } = { ...task.at, ...prizeOf(battle, task) };
  if (heldBy === undefined) return { to: 'hold', at: { x, y }, within: 1, units };
  return units.includes(heldBy)
    ? { to: 'leave', by: task.edge, units: [heldBy] }
    : { to: 'destroy', targets: [heldBy] };
}

/** From the objectives that are known. */
export function goals({ battle }: Field, side: SideId): Goal[] {
  return [
    ...papersOf(battle, 'objective')
      .filter(
        ({ content }) => content.met === undefined && seatOf(battle, content.seat).side === side,
      )
      .flatMap(({ content }) => goalOf(battle, content) ?? []),
    { to: 'destroy' },
  ];
}
