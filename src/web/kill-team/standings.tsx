import { Download, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { standingsCsv } from '../../games/kill-team/league/standings-sheet.ts';
import { nameOf } from '../../season/season.ts';
import { Button } from '../shared/button.tsx';
import { download } from '../shared/download.ts';
import { RuleLink } from '../shared/notice.tsx';
import { AwardCards } from './award-cards.tsx';
import { LeagueTable } from './league-table.tsx';
import { useLeague } from './use-league.ts';

export default function Standings(): ReactElement {
  const { view } = useLeague();
  const { win, draw, loss } = view.settings.scoring;
  const tied = view.standings.filter(({ tieBreak }) => tieBreak);
  return (
    <>
      <AwardCards />
      <section className="card stack tight">
        <LeagueTable rows={view.standings} />
        <p className="faint small">
          A win or a bye scores {win}, a draw {draw} and a loss {loss}. Ties go to enemy points
          destroyed, then to the games between those tied. <RuleLink rule="KT-8" />
        </p>
      </section>
      <div className="columns">
        <Button onClick={() => download(`${view.title} standings.csv`, standingsCsv(view))}>
          <Download /> Export CSV
        </Button>
        <Link href="/print/standings" className="button">
          <Printer /> Print
        </Link>
      </div>
      {tied.length > 0 && (
        <section className="card stack tight" aria-label="Tie-breaks">
          <h2 className="eyebrow">Tie-breaks</h2>
          <ul className="ruled small">
            {tied.map(({ seat, place, tieBreak }) => (
              <li key={seat}>
                <b>
                  {place}. {nameOf(view, seat)}:
                </b>{' '}
                {tieBreak}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
