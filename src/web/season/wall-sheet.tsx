import './wall-sheet.css';
import { Printer } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { sayDate } from '../../season/dates.ts';
import type { Fixture } from '../../season/season.ts';
import { Button } from '../shared/button.tsx';
import { useIdentity } from '../shared/identity.ts';
import { BackLink } from '../shared/page.tsx';
import { Teams } from './side.tsx';
import { useSeason } from './use-season.ts';
import { type Places, useVictory } from './victors.tsx';

/** With more, the battles and the key go under the map, and leave their column to the standings. */
const MOST_LINES = 14;

interface WallSheetProps {
  stage: string;
  map: ReactNode;
  standings: ReactNode;
  /** The last sheet names the winners. */
  places: Places;
  /** Those still to be fought that anyone may know of. */
  battles?: { place: string; battle: Fixture }[];
  legend: ReactNode;
}

/** What goes on the club's wall: one sheet, on its side, however many play. */
export function WallSheet(props: WallSheetProps): ReactElement {
  const { stage, map, standings, places, battles = [], legend } = props;
  const { view, deadline } = useSeason();
  const victory = useVictory(places);
  const club = useIdentity().data?.club.name;
  const players = Object.keys(view.seats).length;
  const allLines = players + battles.length * 1.25;
  const isCrowded = allLines > MOST_LINES;
  const lines = isCrowded ? players : allLines;
  const toBeFought = battles.length > 0 && (
    <section className="wall-battles" aria-label="To be fought">
      <h3 className="eyebrow">To be fought</h3>
      {battles.map(({ place, battle }) => (
        <p key={battle.id}>
          <b>{place}</b> <Teams battle={battle} />
        </p>
      ))}
    </section>
  );
  return (
    <>
      <div className="row spread screen-only">
        <BackLink href="/standings">Standings</BackLink>
        <Button look="primary" onClick={() => print()}>
          <Printer /> Print
        </Button>
      </div>
      <div
        className="wall stack tight"
        data-crowded={isCrowded}
        style={{ '--lines': lines, '--letters': view.title.length } as CSSProperties}
      >
        <header>
          <p className="eyebrow">{club}</p>
          <h2>{view.title}</h2>
          <p className={victory ? 'wall-victory' : 'small'}>
            <b>{victory ?? stage}</b>
            {deadline?.at && `, due ${sayDate(deadline.at, view.clock.zone)}`}
          </p>
        </header>
        <figure>{map}</figure>
        <div className="wall-standings">
          {standings}
          {!isCrowded && toBeFought}
        </div>
        <footer>
          {isCrowded && toBeFought}
          {legend}
        </footer>
      </div>
    </>
  );
}
