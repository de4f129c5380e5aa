import type { ReactElement } from 'react';
import type { Fixture } from '../../../season/season.ts';
import { Act } from '../../shared/commands.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { useSeason } from '../use-season.ts';
import { ResultCard } from './result-card.tsx';

/** What a table reported after the battle had another result. */
export function Stray({ battle }: { battle: Fixture }): ReactElement | null {
  const prompt = useSeason().todo.find(
    ({ kind, subject }) => kind === 'stray' && subject === battle.id,
  );
  if (!battle.stray) return null;
  return (
    <ResultCard
      heading="The table says otherwise"
      battle={battle}
      result={{ how: 'fought', ...battle.stray }}
      urgent={prompt !== undefined}
    >
      <p className="faint small">
        It counts only if an organiser takes it. <RuleLink rule="CLUB-21" />
      </p>
      {prompt && (
        <div className="row fill">
          <Act action={{ type: 'answer', prompt: prompt.id, answer: { accept: true } }}>
            Take the table's result
          </Act>
          <Act action={{ type: 'answer', prompt: prompt.id, answer: { accept: false } }}>
            Set it aside
          </Act>
        </div>
      )}
    </ResultCard>
  );
}
