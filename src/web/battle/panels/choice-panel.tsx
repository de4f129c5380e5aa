import './panels.css';
import { type ReactElement, useState } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Choice, Chosen } from '../../../battle/state/choice.ts';
import type { ModelId } from '../../../battle/state/unit.ts';
import { Button } from '../../shared/button.tsx';
import { SelectField } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Stepper } from '../../shared/stepper.tsx';
import { modelName } from '../words.ts';

interface ChoiceProps<Type extends Choice['type'] = Choice['type']> {
  battle: Battle;
  choice: Extract<Choice, { type: Type }>;
  onAnswer(answer: Chosen): void;
}

/** CORE-24: where giving a model this wound would be uneven, it trades one of its own for it. */
export function reallocated(models: readonly ModelId[], wound: number, to: ModelId): ModelId[] {
  const from = models[wound] ?? to;
  const load = (model: ModelId): number => models.filter((each) => each === model).length;
  const traded = load(to) >= load(from) ? models.lastIndexOf(to) : -1;
  return models.map((model, place) => (place === wound ? to : place === traded ? from : model));
}

function Allocation({ battle, choice, onAnswer }: ChoiceProps<'allocate'>): ReactElement {
  const [models, setModels] = useState(choice.usual);
  const unit = battle.units[choice.unit];
  const options = (unit?.models ?? [])
    .filter(({ id }) => choice.among.includes(id))
    .map((model) => [model.id, unit && modelName(battle, unit, model)] as const);
  return (
    <>
      <Button look="primary" onClick={() => onAnswer(models)}>
        Allocate as below
      </Button>
      <div className="stack tight">
        {[...models.entries()].map(([wound, model]) => (
          <SelectField
            key={wound}
            label={`${wound + 1}. ${choice.wounds[wound]}`}
            value={model}
            options={options}
            onChange={(to) => setModels(reallocated(models, wound, to))}
          />
        ))}
      </div>
    </>
  );
}

function Count({ choice, onAnswer }: ChoiceProps<'count'>): ReactElement {
  const [count, setCount] = useState(choice.usual);
  return (
    <>
      <Stepper label="How many" value={count} most={choice.most} onChange={setCount} />
      <Button look="primary" onClick={() => onAnswer(count)}>
        Confirm
      </Button>
    </>
  );
}

/** So few that they fit under the thumb, with the question. */
export function isSnap(choice: Choice): choice is ChoiceProps<'pick'>['choice'] {
  return choice.type === 'pick' && choice.options.length <= 6;
}

/** `busy` is while the last answer is still on its way, when a tap would be lost. */
export function Options({
  choice,
  busy,
  onAnswer,
}: Omit<ChoiceProps<'pick'>, 'battle'> & { busy?: boolean }): ReactElement {
  return (
    <div className="picks grow">
      {choice.options.map(({ value, label }) => (
        <Button
          key={value}
          look={value === choice.usual ? 'primary' : undefined}
          disabled={busy}
          // The second tap of two was meant for what was here before.
          onClick={({ detail }) => detail < 2 && onAnswer(value)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

/** A choice, with the means to answer it unless it is answered on the table. */
export function ChoicePanel({ battle, choice, onAnswer }: ChoiceProps): ReactElement {
  return (
    <section className="card urgent stack tight">
      <h2>
        {choice.title} <RuleLink rule={choice.rule} />
      </h2>
      {choice.type === 'pick' && <Options choice={choice} onAnswer={onAnswer} />}
      {choice.type === 'count' && <Count {...{ battle, choice, onAnswer }} />}
      {choice.type === 'allocate' && <Allocation {...{ battle, choice, onAnswer }} />}
    </section>
  );
}
