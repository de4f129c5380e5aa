import { Printer, SlidersHorizontal, Tv } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { GameLink } from '../../season/game-link.tsx';
import { Housekeeping } from '../../season/organise/housekeeping.tsx';
import { Organisers } from '../../season/organise/organisers.tsx';
import { Players } from '../../season/organise/players.tsx';
import { WaitingOn } from '../../season/organise/waiting-on.tsx';
import { AnnounceAwards } from '../team/judging.tsx';
import { useLeague } from '../use-league.ts';
import { InviteButton, ManyNames } from './sign-up.tsx';

export default function Organise(): ReactElement {
  const { view, viewer } = useLeague();
  if (!viewer.organiser) return <Redirect to="/" replace />;
  return (
    <>
      {view.status !== 'finished' && <InviteButton />}
      <section className="card stack tight" aria-label="Wall and paper">
        <h2>Wall and paper</h2>
        <div className="row fill">
          <Link href="/wall" className="button">
            <Tv /> Wall screen
          </Link>
          <Link href="/print/pairings" className="button">
            <Printer /> Print
          </Link>
          <GameLink
            kind="spectator"
            title="Link for the wall"
            about="Open this on the wall's screen, and choose Wall screen. It can change nothing."
          >
            Link for the wall
          </GameLink>
        </div>
      </section>
      <Players
        Names={ManyNames}
        extras={({ id }) => (
          <Link href={`/army/${id}`} className="button">
            List, inspection and photo
          </Link>
        )}
      />
      <WaitingOn />
      <Organisers />
      <Housekeeping>
        <Link href="/set-up" className="button">
          <SlidersHorizontal /> Dates and rules
        </Link>
        <AnnounceAwards />
      </Housekeeping>
    </>
  );
}
