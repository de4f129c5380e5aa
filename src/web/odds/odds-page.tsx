import './odds.css';
import { type ReactElement, useState } from 'react';
import { type Figure, RANGES } from '../../battle/odds/terms.ts';
import { signed } from '../../season/words.ts';
import { Check, Choice, NumberField, SelectField } from '../shared/fields.tsx';
import { Notice, RuleLink } from '../shared/notice.tsx';
import { Page } from '../shared/page.tsx';
import { Chart } from './chart.tsx';
import { type Figures, type Kind, QUESTIONS, type Switch, USUAL } from './questions.ts';

const LABELS: Record<Figure | Switch, string> = {
  shots: 'Shots',
  attacks: 'Attacks',
  bs: 'BS',
  ws: 'WS',
  enemyWs: 'Their WS',
  strength: 'Strength',
  ap: 'AP',
  poison: 'Poison',
  toughness: 'Toughness',
  armour: 'Armour',
  save: 'Save',
  cover: 'Cover',
  invulnerable: 'Invulnerable',
  ld: 'Leadership',
  modifier: 'Modifier',
  'twin-linked': 'Twin-linked',
  rending: 'Rending',
  poisoned: 'Poisoned',
  sniper: 'Sniper',
  melta: 'Melta, in half range',
  ordnance: 'Ordnance',
  lance: 'Lance',
  'power-weapon': 'Power weapon',
  'power-fist': 'Power fist',
  'lightning-claw': 'Lightning claw',
  'open-topped': 'Open-topped',
  morale: 'A Morale check',
};

const ROLLS: Figure[] = ['save', 'cover', 'invulnerable', 'poison'];
const KINDS = Object.entries(QUESTIONS).map(([kind, { name }]) => [kind as Kind, name] as const);

function FigureField({
  name,
  value,
  onChange,
}: {
  name: Figure;
  value?: number;
  onChange(value?: number): void;
}): ReactElement {
  const [least, most] = RANGES[name];
  if (name === 'shots' || name === 'attacks') {
    return (
      <NumberField
        label={LABELS[name]}
        min={least}
        max={most}
        value={value}
        onChange={(count = 0) => onChange(count)}
      />
    );
  }
  const say = (number: number): string =>
    name === 'modifier' ? signed(number) : `${number}${ROLLS.includes(name) ? '+' : ''}`;
  const numbers = Array.from(
    { length: most - least + 1 },
    (_, place) => [least + place, say(least + place)] as const,
  );
  return (
    <SelectField<number | ''>
      label={LABELS[name]}
      value={value ?? ''}
      options={name in USUAL ? numbers : [['', 'None'], ...numbers]}
      onChange={(chosen) => onChange(chosen === '' ? undefined : chosen)}
    />
  );
}

export default function OddsPage(): ReactElement {
  const [kind, setKind] = useState<Kind>('shoot');
  const [figures, setFigures] = useState<Figures>(USUAL);
  const [switched, setSwitched] = useState<Switch[]>([]);
  const question = QUESTIONS[kind];
  const on = question.switches.filter((each) => switched.includes(each));
  const asked: Figure[] = on.includes('poisoned')
    ? [...question.figures, 'poison']
    : question.figures;
  const wrong = asked.find((name) => {
    const value = figures[name];
    return (
      value !== undefined &&
      !(Number.isInteger(value) && value >= RANGES[name][0] && value <= RANGES[name][1])
    );
  });
  const answer = wrong ? undefined : question.answer(figures, on);
  return (
    <Page title="Odds" back={['/', 'Home']}>
      <Choice label="Of what?" value={kind} options={KINDS} onChange={setKind} />
      <div className="card odds-answer" role="status">
        <h2>{answer?.headline ?? 'No odds yet'}</h2>
      </div>
      <section className="card stack tight" aria-label="Figures">
        <div className="odds-fields">
          {asked.map((name) => (
            <FigureField
              key={name}
              name={name}
              value={figures[name]}
              onChange={(value) => setFigures({ ...figures, [name]: value })}
            />
          ))}
        </div>
        {wrong && (
          <Notice tone="warn">
            {LABELS[wrong]} must be a whole number from {RANGES[wrong].join(' to ')}.
          </Notice>
        )}
        <div className="odds-edges">
          {question.switches.map((each) => (
            <Check
              key={each}
              label={LABELS[each]}
              value={on.includes(each)}
              onChange={(ticked) =>
                setSwitched(
                  ticked ? [...switched, each] : switched.filter((other) => other !== each),
                )
              }
            />
          ))}
        </div>
      </section>
      {answer && (
        <section className="card stack tight">
          <Chart {...answer} />
          <p className="row faint small">
            Exact, not sampled.
            {question.rules.map((rule) => (
              <RuleLink key={rule} rule={rule} />
            ))}
          </p>
        </section>
      )}
    </Page>
  );
}
