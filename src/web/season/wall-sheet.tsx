import './wall-sheet.css';
import { Printer } from 'lucide-react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Button } from '../shared/button.tsx';
import { BackLink } from '../shared/page.tsx';
import { useSeason } from './use-season.ts';

interface WallSheetProps {
  stage: string;
  map: ReactNode;
  standings: ReactNode;
  legend: ReactNode;
}

/** What goes on the club's wall: one sheet, on its side, however many play. */
export function WallSheet({ stage, map, standings, legend }: WallSheetProps): ReactElement {
  const { title, seats } = useSeason().view;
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
        style={{ '--players': Object.keys(seats).length } as CSSProperties}
      >
        <header>
          <h2>{title}</h2>
          <p className="faint">{stage}</p>
        </header>
        <figure>{map}</figure>
        <div className="wall-standings">{standings}</div>
        <footer>{legend}</footer>
      </div>
    </>
  );
}
