import type { ReactElement } from 'react';
import { planOf } from '../../../games/star-campaign/orders/plan.ts';
import { sayOrder } from '../../../games/star-campaign/orders/words.ts';
import { sayDate } from '../../../season/dates.ts';
import { Side } from '../../season/side.tsx';
import { useCampaign } from '../use-campaign.ts';

/** What has been sent and not yet carried out, in order of initiative. */
export function SealedOrders(): ReactElement | null {
  const { view } = useCampaign();
  const sent = Object.values(view.packets)
    .flatMap((packet) => (packet.dispatch ? { packet, ...packet.dispatch } : []))
    .sort((one, other) => one.at - other.at);
  if (!view.secrets || sent.length === 0 || (view.phase !== 'orders' && view.phase !== 'review'))
    return null;
  return (
    <details className="card">
      <summary>Read the sealed orders</summary>
      <ul className="ruled">
        {sent.map(({ packet, orders, at }) => {
          const { desk } = planOf(view, packet, orders);
          return (
            <li key={packet.realm.seat}>
              <p className="row spread">
                <Side seat={packet.realm.seat} />{' '}
                <span className="faint small">{sayDate(at, view.clock.zone)}</span>
              </p>
              <p className="small prose">
                {orders.map((order) => `• ${sayOrder(desk, order)}`).join('\n') ||
                  'Holds position.'}
              </p>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
