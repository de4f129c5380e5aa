import type { ReactElement } from 'react';
import { sayResult } from '../../season/outcome.ts';
import { capitalised } from '../../season/words.ts';
import News from '../season/news.tsx';
import { Story } from './battles/story.tsx';
import { useCampaign } from './use-campaign.ts';

function Dispatches({ turn }: { turn: number }): ReactElement[] {
  const { view } = useCampaign();
  return Object.values(view.battles).flatMap((battle) => {
    const { id, title, result } = battle;
    if (battle.turn !== turn || !result) return [];
    return (
      <article key={id} className="stack tight">
        <h3>{capitalised(title)}</h3>
        <p className="small">{sayResult(view, battle, result)}.</p>
        {result.how === 'fought' && <Story battle={battle} claim={result.claim} />}
      </article>
    );
  });
}

/** The news, with each battle's story and photo. It holds nothing that everyone may not know. */
export default function Gazette(): ReactElement {
  return <News gazette={(turn) => <Dispatches turn={turn} />} />;
}
