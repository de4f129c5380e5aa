import type { Battle, Seat } from '../../../battle/state/battle.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { useBattle } from '../../battle/use-battle.ts';

export interface Part {
  battle: Battle;
  /** Those that are this person's own. At a real table a phone enters moves for all. */
  seats: Seat[];
  isGameMaster: boolean;
  /** Open prompts of that kind, for those seats or for the game master. */
  asked(kind: string): Prompt[];
}

export function usePart(): Part {
  const { battle, viewer, own, prompts } = useBattle();
  const seats = battle.table.real
    ? battle.seats.filter(({ id }) => (viewer.privy ?? viewer.seats).includes(id))
    : own;
  const isGameMaster = battle.gameMaster === true && viewer.organiser;
  const isOurs = (seat: string): boolean =>
    seats.some(({ id }) => id === seat) ||
    (isGameMaster && battle.seats.every(({ id }) => id !== seat));
  return {
    battle,
    seats,
    isGameMaster,
    asked: (kind) => prompts.filter((each) => each.kind === kind && each.seats.some(isOurs)),
  };
}
