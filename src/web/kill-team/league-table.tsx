import type { ReactElement } from 'react';
import type { Standing } from '../../games/kill-team/league/standings.ts';
import { StandingsTable } from '../season/standings-table.tsx';

export function LeagueTable({ rows }: { rows: readonly Standing[] }): ReactElement {
  return (
    <StandingsTable
      rows={rows}
      columns={[
        ['VP', ({ vp }) => vp],
        ['W‑D‑L', ({ won, drawn, lost }) => `${won}‑${drawn}‑${lost}`],
        ['Destroyed', ({ destroyed }) => destroyed],
      ]}
    />
  );
}
