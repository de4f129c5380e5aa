import type { ReactElement } from 'react';
import type { Pairing, Round } from '../../../games/kill-team/league/league.ts';
import { MISSIONS } from '../../../games/kill-team/league/missions.ts';
import { sayRound } from '../../../games/kill-team/league/schedule.ts';
import { nameOf } from '../../../season/season.ts';
import { useLeague } from '../use-league.ts';

const BLANKS = ['Won', 'Drew', 'Enemy points destroyed', 'Signed'];

/** For the players to fill in at their table, and hand to the organiser. */
export function Slip({ round, game }: { round: Round; game: Pairing }): ReactElement {
  const { view } = useLeague();
  return (
    <section className="slip stack tight" aria-label={`Table ${game.tableNumber}`}>
      <div className="row spread">
        <h2>Table {game.tableNumber}</h2>
        <b>
          {view.title} · {sayRound(round)}
        </b>
      </div>
      <p className="small">{MISSIONS[round.mission].goal}</p>
      <table className="table">
        <thead>
          <tr>
            <th>Player</th>
            {BLANKS.map((blank) => (
              <th key={blank}>{blank}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {game.sides.map((seat) => (
            <tr key={seat}>
              <th scope="row">{nameOf(view, seat)}</th>
              {BLANKS.map((blank) => (
                <td key={blank} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
