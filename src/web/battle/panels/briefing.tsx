import type { ReactElement } from 'react';
import type { Field } from '../../../battle/field.ts';
import { billOf } from '../../../battle/lobby/variants.ts';
import { RuleLink } from '../../shared/notice.tsx';
import { VariantSummary } from '../../variants/variant-summary.tsx';
import { Unautomated, unautomatedOf } from '../unautomated.tsx';
import { extraTitle } from '../words.ts';

/** More rules than this, left open, would bury the units under them. The lobby has shown them. */
const FEW = 5;

/** The mission, any extra rules, and what the players must apply themselves. */
export function Briefing({ field: { battle, rules } }: { field: Field }): ReactElement {
  const { rule, deployments } = rules.mission;
  const { variant } = battle;
  const { name, text } = billOf(rules.mission, variant);
  const deployment = deployments?.[battle.deployment ?? ''];
  const count = battle.sides.flatMap(({ id }) => unautomatedOf(battle, id)).length;
  return (
    <>
      <section className="card stack tight">
        <h2>{deployment ? `${name}: ${deployment}` : name}</h2>
        <p className="small">
          {text} <RuleLink rule={rule} />
        </p>
        {variant && (
          <>
            <h3>{variant.name}</h3>
            <VariantSummary variant={variant} mission={rules.mission} />
          </>
        )}
        {battle.extraRules.map((extra) => (
          <p key={extra.title + extra.text} className="small">
            <b>{extraTitle(battle, extra)}.</b> {extra.text} <RuleLink rule={extra.rule} />
          </p>
        ))}
      </section>
      {count > 0 && (
        <details className="card" open={battle.turn === 0 && count <= FEW}>
          <summary>Rules that are not automated ({count})</summary>
          <Unautomated battle={battle} />
        </details>
      )}
    </>
  );
}
