import { ChevronLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Battle } from '../../battle/state/battle.ts';

/** The way back to the campaign or league that the battle is part of. */
export function OriginLink({
  battle: { origin, result },
}: {
  battle: Battle;
}): ReactElement | null {
  if (!origin) return null;
  return (
    <Link href={`~/games/${origin.game}`} className={`button ${result ? 'primary' : ''}`}>
      <ChevronLeft /> Back to {origin.title}
    </Link>
  );
}
