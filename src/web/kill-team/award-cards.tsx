import { Palette, Printer, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { AWARD_NAMES } from '../../games/kill-team/league/awards.ts';
import { nameOf } from '../../season/season.ts';
import { andList } from '../../season/words.ts';
import { useLeague } from './use-league.ts';

const ICONS = [
  ['veteranSergeant', Trophy],
  ['bestPainted', Palette],
] as const;

/** Nothing, until they have been announced. */
export function AwardCards({ still }: { still?: boolean }): ReactElement | null {
  const { view } = useLeague();
  const { awards } = view;
  if (!awards) return null;
  return (
    <>
      {ICONS.filter(([award]) => awards[award].length > 0).map(([award, Icon]) => (
        <div key={award} className="card victors award">
          <Icon />
          <h2>
            <span className="eyebrow">{AWARD_NAMES[award]}</span>{' '}
            {andList(awards[award].map((seat) => nameOf(view, seat)))}
          </h2>
        </div>
      ))}
      {!still && (
        <Link href="/print/certificates" className="button">
          <Printer /> Certificates
        </Link>
      )}
    </>
  );
}
