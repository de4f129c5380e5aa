import type { ReactElement } from 'react';
import { bySoonest, PromptCard, pageFor } from '../shared/prompt-card.tsx';
import { Sides } from './side.tsx';
import { useSeason } from './use-season.ts';

/** What waits on other pages than the map's. */
export function ToDo(): ReactElement {
  const { todo, view } = useSeason();
  return (
    <>
      {todo
        .filter((prompt) => pageFor(prompt) !== '/')
        .sort(bySoonest)
        .map((prompt) => (
          <PromptCard key={prompt.id} prompt={prompt} zone={view.clock.zone} />
        ))}
    </>
  );
}

/** Whom the next deadline is waiting for. */
export function useAwaited(): string[] {
  const { prompts, deadline } = useSeason();
  const awaited = prompts.filter(
    (prompt) => !prompt.answered && deadline && prompt.deadline?.id === deadline.id,
  );
  return [...new Set(awaited.flatMap(({ seats }) => seats))];
}

export function Awaiting(): ReactElement | null {
  const awaited = useAwaited();
  if (awaited.length === 0) return null;
  return (
    <p className="sides small">
      <span className="faint">Waiting for</span> <Sides seats={awaited} />
    </p>
  );
}
