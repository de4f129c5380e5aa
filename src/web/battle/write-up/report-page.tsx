import './report.css';
import { useQuery } from '@tanstack/react-query';
import { Download, Film, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { peopleIn } from '../../../battle/lobby/seats.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Chapter } from '../../../battle/write-up/chapters.ts';
import type { Section } from '../../../battle/write-up/passages.ts';
import { call } from '../../shared/api.ts';
import { useGame } from '../../shared/game.tsx';
import { BackLink, Loaded, Masthead, useTitle } from '../../shared/page.tsx';
import { pictureAddress } from '../../shared/pictures.ts';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { TaskButton } from '../../shared/task-button.tsx';
import { SpectatorLink } from '../lobby/seat-controls.tsx';
import { useStanding } from '../lobby/use-standing.ts';
import { useWings } from '../wings.ts';
import { PassageForm } from './passage-form.tsx';
import { Report, type ReportProps, titleOf } from './report.tsx';

function editing(section: Section, heading: string): ReactElement {
  return (
    <div className="report-tools">
      <SheetButton
        look="quiet"
        aria-label={`Add words or photos to ${heading}`}
        label={
          <>
            <Pencil /> Add words or photos
          </>
        }
        title={heading}
      >
        {(close) => <PassageForm {...{ section, heading }} onDone={close} />}
      </SheetButton>
    </div>
  );
}

function Drafted({ chapters }: { chapters: Chapter[] }): ReactElement {
  const { path, view: battle } = useGame<Battle>();
  const { storyOf, Enclosing } = useWings();
  const { id: reader } = useStanding();
  const isAuthor = peopleIn(battle).some((person) => person === reader);
  const report: ReportProps = {
    battle,
    chapters,
    story: storyOf?.(battle),
    source: (photo) => pictureAddress(path, photo),
  };
  useTitle(titleOf(battle));
  return (
    <>
      <Masthead />
      <main className="page stack">
        <div className="report-tools stack tight">
          {reader && <BackLink href="/">The table</BackLink>}
          <div className="row fill">
            <SpectatorLink label="Share a link" />
            <TaskButton work={async () => (await import('./save-report.tsx')).saveReport(report)}>
              <Download /> Save as a file
            </TaskButton>
            {!battle.table.real && (
              <Link href="/replay" className="button">
                <Film /> Replay
              </Link>
            )}
          </div>
          {Enclosing && <Enclosing />}
        </div>
        <Report {...report} tools={isAuthor ? editing : undefined} />
      </main>
    </>
  );
}

/** CLUB-22. */
export default function ReportPage(): ReactElement {
  const address = `${useGame().path}/chapters`;
  const query = useQuery({ queryKey: [address], queryFn: () => call<Chapter[]>('GET', address) });
  return (
    <Loaded query={query} page="This battle has no report">
      {(chapters) => <Drafted chapters={chapters} />}
    </Loaded>
  );
}
