import { ImageOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { counted, possessive } from '../../../forces/checks/wording.ts';
import { totalOf } from '../../../games/kill-team/league/awards.ts';
import type { Seat } from '../../../season/season.ts';
import { Banner } from '../../shared/banner.tsx';
import { useIdentity } from '../../shared/identity.ts';
import { Notice } from '../../shared/notice.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { AwardCards } from '../award-cards.tsx';
import { useLeague } from '../use-league.ts';
import { JudgingCard, MarksForm } from './judging.tsx';
import { TeamPhoto } from './photo.tsx';

function Exhibit({ seat, guest }: { seat: Seat; guest: string | undefined }): ReactElement {
  const { view, viewer } = useLeague();
  const person = useIdentity().data?.member?.id;
  const given = view.judges[guest ?? person ?? '']?.marks[seat.id];
  const scored = view.paintScores.find((score) => score.seat === seat.id);
  const words = given ? `Marked ${totalOf(given)}` : 'Mark';
  return (
    <li className="card stack tight">
      <TeamPhoto seat={seat.id} />
      {!view.teams[seat.id]?.photo && (
        <p className="team-photo faint">
          <ImageOff /> No photo
        </p>
      )}
      <Link href={`/army/${seat.id}`} className="entry">
        <Banner flag={seat} />
      </Link>
      {scored && (
        <p className="small">
          <b>{scored.score.toFixed(1)}</b> from {counted(scored.judges, 'judge')}
        </p>
      )}
      {viewer.organiser && !guest && seat.person === person && !scored && (
        <p className="faint small">Your own team needs another judge.</p>
      )}
      {viewer.organiser && (guest || seat.person !== person) && (
        <SheetButton
          look={given ? undefined : 'primary'}
          label={words}
          aria-label={`${words}: ${seat.name}`}
          title={`${possessive(seat.name)} team`}
        >
          {(close) => <MarksForm team={seat.id} guest={guest} given={given} onDone={close} />}
        </SheetButton>
      )}
    </li>
  );
}

export default function Gallery(): ReactElement {
  const { view, viewer } = useLeague();
  const [guest, setGuest] = useState<string>();
  const seats = Object.values(view.seats);
  return (
    <>
      <AwardCards />
      {viewer.organiser && <JudgingCard guest={guest} onGuest={setGuest} />}
      {seats.length === 0 && <Notice>Teams appear here as players sign up.</Notice>}
      <ul className="gallery" aria-label="Teams">
        {seats.map((seat) => (
          <Exhibit key={seat.id} seat={seat} guest={guest} />
        ))}
      </ul>
    </>
  );
}
