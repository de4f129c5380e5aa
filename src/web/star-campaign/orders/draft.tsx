import { createContext, type ReactElement, type ReactNode, use, useMemo } from 'react';
import type { Order } from '../../../games/star-campaign/orders/order.ts';
import { type Plan, planOf, whyNotAdd } from '../../../games/star-campaign/orders/plan.ts';
import type { Packet } from '../../../games/star-campaign/packet.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import type { Reason } from '../../../kernel/refusal.ts';
import { useKept } from '../../shared/kept.ts';
import { useCampaign } from '../use-campaign.ts';
import { makingRoom, striking } from './drafting.ts';

/** A player's orders as they write them. It is kept on their device until it is sent. */
export interface Draft {
  prompt: Prompt;
  packet: Packet;
  orders: readonly Order[];
  plan: Plan;
  /** It differs from what was last sent. */
  unsent: boolean;
  /** As things would stand with `order` in place of whatever it replaces, or with neither. */
  planWith(order: Order): Plan;
  planWithout(order: Order): Plan;
  whyNot(...orders: Order[]): Reason | undefined;
  add(...orders: Order[]): void;
  strike(order: Order): void;
  /** Goes back to what was last sent. */
  discard(): void;
}

const DraftContext = createContext<Draft | undefined>(undefined);

/** There is none unless this page's player can give orders now. */
export function useDraft(): Draft | undefined {
  return use(DraftContext);
}

const NO_ORDERS: Order[] = [];

function Drafter({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const { view, packet, todo } = useCampaign();
  const prompt = todo.find(({ kind }) => kind === 'orders');
  const [kept, keep] = useKept<{ turn: number; orders: Order[] }>(name);
  const written = kept?.turn === view.turn ? kept.orders : undefined;
  const orders = written ?? packet?.dispatch?.orders ?? NO_ORDERS;
  const open = prompt && packet;
  const plan = useMemo(() => open && planOf(view, open, orders), [view, open, orders]);
  const write = (next: Order[]): void => keep({ turn: view.turn, orders: next });
  const adding = ({ realm }: Packet, added: readonly Order[]): Order[] =>
    added.reduce((all, order) => [...makingRoom(realm, all, order), order], [...orders]);

  const draft: Draft | undefined = prompt &&
    packet &&
    plan && {
      ...{ prompt, packet, orders, plan },
      unsent: written !== undefined,
      planWith: (order) => planOf(view, packet, adding(packet, [order])),
      planWithout: (order) => planOf(view, packet, makingRoom(packet.realm, orders, order)),
      whyNot: (...added) =>
        added
          .map((order, place) =>
            whyNotAdd(
              view,
              packet,
              makingRoom(packet.realm, adding(packet, added.slice(0, place)), order),
              order,
            ),
          )
          .find(Boolean),
      add: (...added) => write(adding(packet, added)),
      strike: (order) => write(striking(packet.realm, orders, order)),
      discard: () => keep(undefined),
    };
  return <DraftContext value={draft}>{children}</DraftContext>;
}

export function DraftProvider({ children }: { children: ReactNode }): ReactElement {
  const { id, player } = useCampaign();
  const name = `orders-${id}-${player?.id}`;
  return (
    <Drafter key={name} name={name}>
      {children}
    </Drafter>
  );
}
