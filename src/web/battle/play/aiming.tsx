import '../../odds/odds.css';
import type { ReactElement } from 'react';
import { whyNot } from '../../../battle/deeds.ts';
import type { Field } from '../../../battle/field.ts';
import { volleyOdds } from '../../../battle/odds/table-odds.ts';
import { likelyRows } from '../../../battle/odds/terms.ts';
import { volleyOf, weaponsOf } from '../../../battle/shooting/volley.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { enemiesOf } from '../../../battle/units.ts';
import { type Bar, Chart } from '../../odds/chart.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { describeVolley, inches } from '../words.ts';
import { isReady } from './hand.ts';
import type { Order } from './orders.ts';
import { Pick, Picks } from './picks.tsx';
import type { Play } from './use-play.ts';

interface AimingProps {
  play: Play;
  unit: Unit;
  order: Order;
  /** The few words that the board shows beside each target. */
  prospects: ReadonlyMap<number, string>;
}

interface VolleyProps {
  field: Field;
  unit: Unit;
  target: Unit;
  weapons: string[] | undefined;
}

function Odds({ field, unit, target, weapons }: VolleyProps): ReactElement {
  const { wounds, hull, exact } = volleyOdds(field, unit, target, { weapons });
  const bars: Bar[] = hull
    ? [
        { label: 'Glancing hit', chance: hull.glance },
        { label: 'Penetrating hit', chance: hull.penetrate },
        { label: 'Destroyed', chance: hull.destroy },
      ]
    : likelyRows(wounds?.distribution ?? []).map((row) => ({
        label: String(row.wounds),
        chance: row.exactly,
        atLeast: row.atLeast,
      }));
  const salvoes = volleyOf(field, unit, target, { weapons });
  return (
    <section className="card small" aria-label="Odds">
      <p>
        {describeVolley(salvoes)}.{!exact && ' These odds are an estimate.'}
      </p>
      <Chart
        heading={hull ? 'At least one' : 'Unsaved wounds'}
        bars={bars}
        full={hull ? 1 : Math.max(...bars.map(({ chance }) => chance))}
      />
    </section>
  );
}

/** With none picked, each model fires its best. */
function Weapons({ play, unit }: { play: Play; unit: Unit }): ReactElement | null {
  const names = [...new Set(weaponsOf(play.duty.field, unit).map(({ name }) => name))];
  const { weapons = [] } = play.hand;
  if (names.length < 2) return null;
  function toggle(name: string): void {
    const next = weapons.includes(name)
      ? weapons.filter((each) => each !== name)
      : [...weapons, name];
    play.amend({ weapons: next.length > 0 ? next : undefined });
  }
  return (
    <>
      <h3 className="eyebrow">Weapons</h3>
      <Picks label="Weapons">
        <Pick picked={weapons.length === 0} onClick={() => play.amend({ weapons: undefined })}>
          Each its best
        </Pick>
        {names.map((name) => (
          <Pick key={name} picked={weapons.includes(name)} onClick={() => toggle(name)}>
            {name}
          </Pick>
        ))}
      </Picks>
    </>
  );
}

function Barred({
  field,
  unit,
  order,
}: {
  field: Field;
  unit: Unit;
  order: Order;
}): ReactElement | null {
  const { deed } = order;
  const barred = enemiesOf(field.battle, unit.side).flatMap((enemy) => {
    const reason = deed && deed !== 'embark' && whyNot(field, unit, deed, enemy);
    return reason ? [{ enemy, reason }] : [];
  });
  if (barred.length === 0) return null;
  return (
    <details className="small">
      <summary>Why not the others? ({barred.length})</summary>
      <ul className="ruled">
        {barred.map(({ enemy, reason }) => (
          <li key={enemy.id}>
            <b>{enemy.name}:</b> {reason.message} <RuleLink rule={reason.rule} />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** An order's targets, with the odds against the one that is picked. */
export function Aiming({ play, unit, order, prospects }: AimingProps): ReactElement {
  const { field } = play.duty;
  const { battle, ground } = field;
  const { target } = play.intent;
  const { measuring } = battle.settings;
  const noteOn = (other: Unit): string => {
    const gap = measuring ? ground.reckon(battle, unit, other) : undefined;
    return [gap !== undefined && inches(gap), prospects.get(other.id)].filter(Boolean).join(' · ');
  };
  return (
    <>
      <Picks label="Targets">
        {order.targets?.map((other) => (
          <Pick
            key={other.id}
            picked={other.id === target?.id}
            note={noteOn(other)}
            onClick={() => play.amend({ target: other.id, at: undefined })}
          >
            {other.name}
          </Pick>
        ))}
      </Picks>
      {order.deed === 'shoot' && order.targets?.length !== 0 && <Weapons play={play} unit={unit} />}
      {order.deed === 'shoot' && measuring && target && isReady(play.intent) && (
        <Odds field={field} unit={unit} target={target} weapons={play.hand.weapons} />
      )}
      <Barred field={field} unit={unit} order={order} />
    </>
  );
}
