import { ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import type { HomeGame } from '../../server/routes/home.ts';
import { RULE_SETS } from '../rule-sets.tsx';
import { Button } from '../shared/button.tsx';

export function isMyMove({ prompts }: HomeGame): boolean {
  return prompts.some(({ answered }) => !answered);
}

export function GameEntry({ game, urgent }: { game: HomeGame; urgent?: boolean }): ReactElement {
  const { name, casual } = RULE_SETS[game.ruleSet] ?? {};
  return (
    <Link href={`/games/${game.id}`} className={`card entry ${urgent ? 'urgent' : ''}`}>
      <div className="grow">
        <h3>{game.billing ?? game.title}</h3>
        <p className="faint small">
          {game.billing ? game.title : name} · {game.stage}
        </p>
      </div>
      {game.demo && <span className="tag">Demo</span>}
      {casual && !game.demo && isMyMove(game) && <span className="tag warn">Your move</span>}
      {game.broken && <span className="tag bad">Cannot be opened</span>}
      <ChevronRight />
    </Link>
  );
}

interface ShelfProps {
  title: string;
  games: HomeGame[];
  /** The rest are a tap away. */
  most?: number;
}

export function Shelf({ title, games, most }: ShelfProps): ReactElement | null {
  const [whole, setWhole] = useState(false);
  if (games.length === 0) return null;
  const shown = whole ? games : games.slice(0, most);
  return (
    <section className="stack tight" aria-label={title}>
      <h2 className="eyebrow">{title}</h2>
      {shown.map((game) => (
        <GameEntry key={game.id} game={game} />
      ))}
      {shown.length < games.length && (
        <Button look="quiet" onClick={() => setWhole(true)}>
          Show {games.length - shown.length} more
        </Button>
      )}
    </section>
  );
}
