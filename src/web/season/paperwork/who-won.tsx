import type { ReactElement } from 'react';
import type { SeatId } from '../../../kernel/audience.ts';
import { sayTeam } from '../../../season/outcome.ts';
import { type Fixture, teamsOf } from '../../../season/season.ts';
import { Choice } from '../../shared/fields.tsx';
import { useSeason } from '../use-season.ts';

const DRAW = 'a draw';

interface WhoWonProps {
  battle: Fixture;
  /** Nobody, in a draw. */
  winner: SeatId | null;
  onChange(winner: SeatId | null): void;
}

/** For a battle whose mission has its own way of winning (CLUB-31). */
export function WhoWon({ battle, winner, onChange }: WhoWonProps): ReactElement {
  const { view } = useSeason();
  const sides = teamsOf(battle).map((team) => [team[0] ?? '', sayTeam(view, team)] as const);
  return (
    <Choice
      label="Who won the mission?"
      value={winner ?? DRAW}
      options={[...sides, [DRAW, 'A draw']]}
      onChange={(chosen) => onChange(chosen === DRAW ? null : chosen)}
    />
  );
}
