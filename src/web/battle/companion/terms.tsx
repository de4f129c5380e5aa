import type { ReactElement } from 'react';
import { Briefing } from '../panels/briefing.tsx';
import { useCompanion } from './use-companion.ts';

/** The mission, and what a club has added to it in words. */
export function Terms(): ReactElement {
  const { field, battle } = useCompanion();
  const { name, mission, orders = [] } = battle.variant ?? {};
  const own = [...(mission ? [mission] : []), ...orders];
  return (
    <>
      {own.length > 0 && (
        <section className="card stack tight" aria-label="For the players to judge">
          <h2>{name}</h2>
          {own.map((each) => (
            <p key={each.name} className="small prose">
              <b>{each.name}.</b> {each.text}
            </p>
          ))}
          <p className="faint small">These are the club's own, and the players judge them.</p>
        </section>
      )}
      <Briefing field={field} />
    </>
  );
}
