import { Check } from 'lucide-react';
import { type ComponentType, type ReactElement, useState } from 'react';
import type { Action } from '../../../kernel/dispatch.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import type { Confirmation as Answer } from '../../../season/results.ts';
import type { Fixture, Judgement } from '../../../season/season.ts';
import { Act, ActionForm } from '../../shared/commands.tsx';
import { TextArea } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useSeason } from '../use-season.ts';
import type { OwnUnitsProps } from './claims.ts';

interface ConfirmationProps<Battle> {
  battle: Battle;
  judgement: Judgement;
  prompt: Prompt;
  OwnUnits?: ComponentType<OwnUnitsProps<Battle>>;
}

export function Confirmation<Battle extends Fixture>(
  props: ConfirmationProps<Battle>,
): ReactElement {
  const { battle, judgement, prompt, OwnUnits } = props;
  const own = useSeason().sideIn(battle);
  // An organiser who fought a neutral army confirms as the organiser.
  const seat = prompt.seats.find((asked) => asked === own);
  const [units, setUnits] = useState(seat ? judgement.units[seat] : undefined);
  const [objection, setObjection] = useState('');
  const answering = (answer: Answer): Action => ({
    type: 'answer',
    prompt: prompt.id,
    seat,
    answer,
  });
  return (
    <div className="row fill">
      <Act look="primary" action={answering({ confirm: true, units })}>
        <Check /> Confirm
      </Act>
      {OwnUnits && seat && units && (
        <SheetButton label="Amend my units" title="Your units">
          {(close) => (
            <ActionForm
              action={answering({ confirm: true, units })}
              submit="Confirm with these"
              onDone={close}
            >
              <OwnUnits
                {...{ battle, seat, units }}
                won={judgement.winner === seat}
                onChange={setUnits}
              />
            </ActionForm>
          )}
        </SheetButton>
      )}
      <SheetButton look="danger" label="Dispute" title="Dispute the report">
        {(close) => (
          <ActionForm
            action={answering({ confirm: false, objection })}
            submit="Send to the organiser"
            onDone={close}
          >
            <TextArea
              label="What is wrong with it?"
              maxLength={500}
              value={objection}
              onChange={setObjection}
              required
            />
          </ActionForm>
        )}
      </SheetButton>
    </div>
  );
}
