import type { Desk } from '../../games/star-campaign/orders/desk.ts';
import type { Order } from '../../games/star-campaign/orders/order.ts';
import { firstFault, type Plan, planOf } from '../../games/star-campaign/orders/plan.ts';
import type { Packet } from '../../games/star-campaign/packet.ts';
import type { CampaignView } from '../../games/star-campaign/view.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Dice } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';

/** A bot's orders so far, tested against its own packet as a page would test them. */
export class Draft {
  readonly view: CampaignView;
  readonly packet: Packet;
  readonly dice: Dice;
  orders: Order[] = [];
  plan: Plan;

  constructor(view: CampaignView, seat: SeatId, dice: Dice) {
    this.view = view;
    this.packet = must(view.packets[seat], 'packet');
    this.dice = dice;
    this.plan = this.planWith();
  }

  /** The player's affairs as these orders would leave them. */
  get desk(): Desk {
    return this.plan.desk;
  }

  get isSound(): boolean {
    return !firstFault(this.plan);
  }

  planWith(...orders: Order[]): Plan {
    return planOf(this.view, this.packet, [...this.orders, ...orders]);
  }

  /** Takes all of them if the draft is then sound, and otherwise none. */
  add(...orders: Order[]): boolean {
    const plan = this.planWith(...orders);
    if (firstFault(plan)) return false;
    this.orders.push(...orders);
    this.plan = plan;
    return true;
  }

  oneIn(odds: number): boolean {
    return this.dice.roll('whim', odds) === 1;
  }
}
