import './panels.css';
import { Newspaper, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { resultWords } from '../../../battle/narrate.ts';
import type { Fate, UnitReport } from '../../../battle/report.ts';
import { type Battle, seatsOf } from '../../../battle/state/battle.ts';
import { fieldOf } from '../../../games/battle.ts';
import { RuleLink } from '../../shared/notice.tsx';
import { OriginLink } from '../origin-link.tsx';
import { SideBanner } from '../side-banner.tsx';

type Result = NonNullable<Battle['result']>;

export const FATES: Record<Fate, [words: string, tone: string]> = {
  intact: ['Fit', 'good'],
  half: ['Half strength', 'warn'],
  'under-half': ['Under half', 'warn'],
  fled: ['Fled', 'bad'],
  destroyed: ['Destroyed', 'bad'],
};

function UnitFate({
  unit: { name, fate, vehicle, objective },
}: {
  unit: UnitReport;
}): ReactElement {
  const [words, tone] = FATES[fate];
  return (
    <li className="row nowrap small">
      <span className="grow">{name}</span>
      {objective && <span className="tag">Objective</span>}
      <span className={`tag ${tone}`}>{vehicle && fate === 'half' ? 'Damaged' : words}</span>
    </li>
  );
}

/** Who won and why, and what became of each unit. */
export function ResultPanel({ battle, result }: { battle: Battle; result: Result }): ReactElement {
  const { scoreName } = fieldOf(battle).rules.mission;
  const { id } = useParams();
  return (
    <>
      <section className="card verdict-card" aria-label="Result">
        <h2>
          <Trophy /> {resultWords(battle, result)} <RuleLink rule={result.rule} />
        </h2>
        {result.details?.map((line) => (
          <p key={line} className="small">
            {line}
          </p>
        ))}
      </section>
      <Link href={`~/games/${id}/report`} className="button">
        <Newspaper /> Battle report
      </Link>
      <OriginLink battle={battle} />
      {battle.sides.map((side) => (
        <section key={side.id} className="card">
          <h3 className="row spread">
            <SideBanner side={side} />
            {result.score[side.id] !== undefined && (
              <span>
                {scoreName}: {result.score[side.id]}
              </span>
            )}
          </h3>
          <ul className="ruled">
            {seatsOf(battle, side.id)
              .flatMap((seat) => result.report.units[seat.id] ?? [])
              .map((unit) => (
                <UnitFate key={unit.name} unit={unit} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
