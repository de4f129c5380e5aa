import { Flag } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Prompt } from '../../../kernel/prompt.ts';
import type { Fixture } from '../../../season/season.ts';
import type { SeasonView } from '../../../season/view.ts';
import { ActionForm } from '../../shared/commands.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useSeason } from '../use-season.ts';
import type { Claims } from './claims.ts';

interface ReportProps<View extends SeasonView, Battle extends Fixture, Draft> {
  claims: Claims<View, Battle, Draft>;
  battle: Battle;
  prompt: Prompt;
}

/** The draft outlives the sheet, so that closing it to look something up loses nothing. */
export function Report<View extends SeasonView, Battle extends Fixture, Draft>({
  claims,
  battle,
  prompt,
}: ReportProps<View, Battle, Draft>): ReactElement {
  const { view, sideIn } = useSeason<View>();
  const [typed, setTyped] = useState<Draft>();
  const draft = typed ?? claims.draft(view, battle);
  const answer = claims.claim(view, battle, draft);
  return (
    <SheetButton
      look="primary"
      label={
        <>
          <Flag /> Report the result
        </>
      }
      title="How did it go?"
    >
      {(close) => (
        <ActionForm
          action={{ type: 'answer', prompt: prompt.id, seat: sideIn(battle), answer }}
          submit="Send the report"
          onDone={close}
        >
          <claims.Fields battle={battle} draft={draft} onChange={setTyped} />
        </ActionForm>
      )}
    </SheetButton>
  );
}
