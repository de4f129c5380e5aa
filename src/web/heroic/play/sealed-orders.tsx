import { type ReactElement, useState } from 'react';
import { unitOf } from '../../../battle/state/battle.ts';
import type { UnitId } from '../../../battle/state/unit.ts';
import { ORDER_NAMES } from '../../../games/heroic/battle/orders/obeying.ts';
import { ORDERS, type Order } from '../../../games/heroic/battle/papers.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { ActionForm } from '../../shared/commands.tsx';
import { Choice } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { usePart } from './use-part.ts';

type Orders = { unit: UnitId; order: Order }[];

function OrderSlip({ prompt }: { prompt: Prompt }): ReactElement {
  const { battle } = usePart();
  const [orders, setOrders] = useState((prompt.options as { usual: Orders }).usual);
  return (
    <section className="card urgent stack tight" aria-label="Sealed orders">
      <h2>
        {prompt.title} <RuleLink rule="HERO-17" />
      </h2>
      <p className="faint small">
        Charge moves first and may assault, but does not shoot. Hold and Fire shoots first, but does
        not move.
      </p>
      <ActionForm
        action={{ type: 'answer', prompt: prompt.id, answer: { orders } }}
        submit="Seal them"
      >
        {orders.map(({ unit, order }, at) => (
          <Choice
            key={unit}
            label={unitOf(battle, unit).name}
            value={order}
            options={ORDERS.map((each) => [each, ORDER_NAMES[each]])}
            onChange={(given) => setOrders(orders.with(at, { unit, order: given }))}
          />
        ))}
      </ActionForm>
    </section>
  );
}

/** HERO-17. */
export function SealedOrders(): ReactElement[] {
  return usePart()
    .asked('sealed-orders')
    .map((prompt) => <OrderSlip key={prompt.id} prompt={prompt} />);
}
