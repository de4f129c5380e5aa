import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Sides } from './side.tsx';
import { useSeason } from './use-season.ts';

/** The first page while players are signing up. */
export function MusterRoll({ usesLists }: { usesLists: boolean }): ReactElement {
  const { view, viewer, player } = useSeason();
  const seats = Object.keys(view.seats);
  return (
    <section className="card stack tight">
      <h2>{player ? `You are in, ${player.name}` : 'Signing up'}</h2>
      {!viewer.organiser && <p>The organiser starts the campaign once everyone has joined.</p>}
      {seats.length > 0 ? <Sides seats={seats} /> : <p className="faint">Nobody has joined yet.</p>}
      {viewer.organiser && (
        <Link href="/organise" className="button primary">
          Invite players and start
        </Link>
      )}
      {player && usesLists && !player.list && (
        <Link href="/army" className="button">
          Enter your army list meanwhile
        </Link>
      )}
    </section>
  );
}
