import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Order } from '../../../games/star-campaign/orders/order.ts';
import { sayOrder } from '../../../games/star-campaign/orders/words.ts';
import { type Reason, Refusal } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { Form } from '../../shared/form.tsx';
import { Notice, RuleLink } from '../../shared/notice.tsx';
import type { Choice } from './choices.ts';
import type { Draft } from './draft.tsx';

export function Objection({ reason }: { reason: Reason }): ReactElement {
  return (
    <Notice tone="warn">
      {reason.message} <RuleLink rule={reason.rule} />
    </Notice>
  );
}

interface OrderButtonProps {
  draft: Draft;
  orders: Order[];
  look?: 'primary';
  onDone?(): void;
  children: ReactNode;
}

/** Adds orders to the draft. If they cannot be added, it says why in their place. */
export function OrderButton({
  draft,
  orders,
  look,
  onDone,
  children,
}: OrderButtonProps): ReactElement | null {
  const reason = draft.whyNot(...orders);
  const drafted = new Set(draft.orders.map((order) => JSON.stringify(order)));
  const isGiven = (order: Order): boolean =>
    order.type !== 'buy-bombardment' && drafted.has(JSON.stringify(order));
  if (orders.every(isGiven)) return null;
  if (!reason) {
    return (
      <Button
        look={look}
        onClick={() => {
          draft.add(...orders);
          onDone?.();
        }}
      >
        {children}
      </Button>
    );
  }
  return (
    <p className="faint small">
      <b>{children}?</b> {reason.message} <RuleLink rule={reason.rule} />
    </p>
  );
}

interface OrderFormProps {
  draft: Draft;
  order: Order;
  submit: string;
  onDone(): void;
  children: ReactNode;
}

/** A form for one order, which is refused as it is entered if it cannot be. */
export function OrderForm({
  draft,
  order,
  submit,
  onDone,
  children,
}: OrderFormProps): ReactElement {
  const [error, setError] = useState<Refusal | null>(null);
  function enter(): void {
    const reason = draft.whyNot(order);
    setError(reason ? new Refusal(reason) : null);
    if (reason) return;
    draft.add(order);
    onDone();
  }
  return (
    <Form task={{ busy: false, error }} submit={submit} onSubmit={enter}>
      {children}
    </Form>
  );
}

/** Drafted orders, each with the way to take it out. */
export function OrderLines({
  draft,
  orders,
}: {
  draft: Draft;
  orders: readonly Order[];
}): ReactElement | null {
  if (orders.length === 0) return null;
  return (
    <ul className="ruled order-lines" aria-label="Orders">
      {[...orders.entries()].map(([place, order]) => {
        const words = sayOrder(draft.plan.desk, order);
        const reason = draft.plan.refused.get(order);
        return (
          <li key={place}>
            <div className="row nowrap">
              <span className="grow">{words}</span>
              <Button
                look="quiet"
                aria-label={`Cancel: ${words}`}
                onClick={() => draft.strike(order)}
              >
                <X />
              </Button>
            </div>
            {reason && <Objection reason={reason} />}
          </li>
        );
      })}
    </ul>
  );
}

export function ChoiceButtons({
  draft,
  choices,
  look,
}: Pick<OrderButtonProps, 'draft' | 'look'> & { choices: Choice[] }): ReactElement[] {
  return choices.map(({ label, orders }, place) => (
    <OrderButton key={label} draft={draft} orders={orders} look={place === 0 ? look : undefined}>
      {label}
    </OrderButton>
  ));
}
