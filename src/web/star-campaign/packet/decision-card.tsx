import { type ReactElement, useState } from 'react';
import type { DecisionOptions } from '../../../games/star-campaign/decisions/decision.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { ActionForm } from '../../shared/commands.tsx';
import { Choice, NumberField, SelectField } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Fold } from '../../shared/setting-fields.tsx';

const SIDE_BY_SIDE = 4;

function DecisionForm({ prompt }: { prompt: Prompt }): ReactElement {
  const { text, rule, alternatives = [], most } = prompt.options as DecisionOptions;
  const [usual] = alternatives;
  const [chosen, setChosen] = useState(usual?.id ?? '');
  const [amount, setAmount] = useState<number | undefined>(most);
  const Picker = alternatives.length > SIDE_BY_SIDE ? SelectField : Choice;
  return (
    <ActionForm
      action={{ type: 'answer', prompt: prompt.id, answer: usual ? chosen : (amount ?? 0) }}
      submit="Decide"
    >
      <div>
        {!prompt.answered && <h3>{prompt.title}</h3>}
        <p className="small prose">
          {text} <RuleLink rule={rule} />
        </p>
      </div>
      {usual ? (
        <Picker
          label="Your choice"
          hint={`If you say nothing: ${usual.label}.`}
          value={chosen}
          options={alternatives.map(({ id, label }) => [id, label] as const)}
          onChange={setChosen}
        />
      ) : (
        <NumberField
          label="SP to spend"
          hint="If you say nothing: none."
          min={0}
          max={most}
          value={amount}
          onChange={setAmount}
        />
      )}
    </ActionForm>
  );
}

/** One that nobody is waiting for is folded away. */
export function DecisionCard({ prompt }: { prompt: Prompt }): ReactElement {
  const form = <DecisionForm prompt={prompt} />;
  if (prompt.answered) return <Fold title={prompt.title}>{form}</Fold>;
  return (
    <section className="card urgent" aria-label={prompt.title}>
      {form}
    </section>
  );
}
