import { partition } from 'es-toolkit';
import { RotateCcw, RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { percent } from '../../../battle/odds/terms.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { ownModels } from '../../../battle/units.ts';
import { RuleLink } from '../../shared/notice.tsx';
import { UnitCard, UnitHeading } from '../panels/unit-card.tsx';
import { whereaboutsOf } from '../words.ts';
import { Aiming } from './aiming.tsx';
import { Deployment } from './deployment.tsx';
import { commands } from './hand.ts';
import { TURN, turnHull } from './keys.ts';
import type { Order } from './orders.ts';
import { Pick, Picks } from './picks.tsx';
import { aurasOf } from './prospects.ts';
import type { Play } from './use-play.ts';

interface UnitDeskProps {
  play: Play;
  unit: Unit;
  prospects: ReadonlyMap<number, string>;
}

function Orders({
  play,
  label,
  orders,
}: {
  play: Play;
  label: string;
  orders: Order[];
}): ReactNode {
  const { order, unit } = play.intent;
  return (
    <>
      <Picks label={label}>
        {orders.map(({ id, label: name, offer }) => (
          <Pick
            key={id}
            picked={id === order?.id}
            spent={offer?.barred !== undefined}
            note={offer?.barred ? 'Why not?' : offer?.chance !== undefined && percent(offer.chance)}
            onClick={() => play.take({ unit: unit?.id, order: id })}
          >
            {id === 'shoot' ? 'Shoot' : name}
          </Pick>
        ))}
      </Picks>
      {order?.offer &&
        orders.some(({ id }) => id === order.id) &&
        (order.offer.barred || order.targets) && (
          <p className="small">
            {order.offer.about} {!order.offer.barred && <RuleLink rule={order.offer.rule} />}
          </p>
        )}
    </>
  );
}

/** Whether a drag takes the unit or one model, and a hull's pivot. */
function Handling({ play }: { play: Play }): ReactNode {
  const { errand, singly, pivot } = play.intent;
  if (!errand?.singly && !pivot) return null;
  return (
    <Picks label="Handling">
      {errand?.singly && (
        <>
          <Pick picked={!singly} onClick={() => play.amend({ singly: false, model: undefined })}>
            Whole unit
          </Pick>
          <Pick picked={singly} onClick={() => play.amend({ singly: true })}>
            Single models
          </Pick>
        </>
      )}
      {pivot && (
        <>
          <Pick onClick={() => turnHull(play, -TURN, true)}>
            <RotateCcw /> Turn left
          </Pick>
          <Pick onClick={() => turnHull(play, TURN, true)}>
            <RotateCw /> Turn right
          </Pick>
        </>
      )}
    </Picks>
  );
}

/** Its riders and characters, or whoever it is with. */
function Company({ play, unit }: { play: Play; unit: Unit }): ReactElement {
  const { battle } = play.duty.field;
  const company = battle.units.filter(
    (other) => other.where !== 'destroyed' && (other.host === unit.id || other.id === unit.host),
  );
  return (
    <Picks label="With it">
      {company.map((other) => (
        <Pick
          key={other.id}
          note={whereaboutsOf(battle, other)}
          onClick={() => play.take({ unit: other.id })}
        >
          {other.name}
        </Pick>
      ))}
    </Picks>
  );
}

/** The selected unit: what it can be told to do, and its card. */
export function UnitDesk({ play, unit, prospects }: UnitDeskProps): ReactElement {
  const { duty, intent, hand } = play;
  const { battle } = duty.field;
  const { order, target } = intent;
  const [barred, open] = partition(intent.orders, ({ offer }) => offer?.barred !== undefined);
  const isGiven = open.length === 1 && open[0]?.usual && open[0].id === order?.id;
  const deploys = duty.prompt?.kind === 'deploy' && commands(duty, unit) && !hand.byHand;
  return (
    <>
      <UnitHeading battle={battle} unit={unit} />
      {!isGiven && <Orders play={play} label="Orders" orders={open} />}
      {order?.targets && <Aiming {...{ play, unit, order, prospects }} />}
      <Handling play={play} />
      <Orders play={play} label="Orders that it cannot be given" orders={barred} />
      {deploys && <Deployment play={play} unit={unit} />}
      {aurasOf(duty.field, unit).map(({ label }) => (
        <p key={label} className="aura-key small">
          {label}
        </p>
      ))}
      <Company play={play} unit={unit} />
      {ownModels(battle, unit).length > 0 && <UnitCard battle={battle} unit={unit} />}
      {target && (
        <>
          <UnitHeading battle={battle} unit={target} />
          <UnitCard battle={battle} unit={target} />
        </>
      )}
    </>
  );
}
