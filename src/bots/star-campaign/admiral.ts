import { allianceBetween } from '../../games/star-campaign/alliances.ts';
import type { DecisionOptions } from '../../games/star-campaign/decisions/decision.ts';
import type { Order } from '../../games/star-campaign/orders/order.ts';
import type { CampaignView } from '../../games/star-campaign/view.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { type Dice, pick } from '../../kernel/dice.ts';
import type { Action } from '../../kernel/dispatch.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { must } from '../../kernel/refusal.ts';
import type { HonourOptions } from '../../season/experience/honours.ts';
import { battleOf } from '../../season/season.ts';
import { casualtiesByDice, fightByDice } from './dice-battle.ts';
import { Draft } from './draft.ts';
import { manoeuvre } from './manoeuvres.ts';
import { raiseArmies, rebuildLists } from './recruiting.ts';
import { spend } from './spending.ts';

/** Nothing, if the bot can find no orders that the rules allow. STAR-41 then cuts its lists for it. */
export function draftOrders(view: CampaignView, seat: SeatId, dice: Dice): Order[] | undefined {
  const draft = new Draft(view, seat, dice);
  for (const step of [rebuildLists, raiseArmies, manoeuvre, spend]) step(draft);
  const [sighted] = draft.packet.sightings.ships;
  if (sighted && draft.oneIn(4))
    draft.add({ type: 'message', to: sighted.seat, text: 'We have seen your ship. Turn back.' });
  return draft.isSound ? draft.orders : undefined;
}

/** It takes any alliance that is offered, and now and then offers or ends one. */
export function diplomacy(view: CampaignView, seat: SeatId, dice: Dice): Action[] {
  const { suitors, allies } = must(view.packets[seat], 'packet').realm;
  const [other] = suitors;
  if (other && allianceBetween(view, seat, other)) return [{ type: 'ally', seat, other }];
  if (dice.roll('diplomacy', 8) > 1) return [];
  if (allies.length > 0) return [{ type: 'renounce', seat, other: pick(dice, 'ally', allies) }];
  const friends = Object.keys(view.seats).filter(
    (rival) => rival !== seat && allianceBetween(view, seat, rival),
  );
  return friends.length > 0 ? [{ type: 'ally', seat, other: pick(dice, 'ally', friends) }] : [];
}

function decide({ alternatives, most = 0 }: DecisionOptions, dice: Dice): string | number {
  return alternatives ? pick(dice, 'decision', alternatives).id : most;
}

/**
 * A simple player of star campaigns. It works from one seat's view and prompts, as a page does.
 * It has no answer where it can find no legal orders.
 */
export function admiralAnswer(view: CampaignView, prompt: Prompt, dice: Dice): unknown {
  const seat = must(prompt.seats[0], 'seat');
  switch (prompt.kind) {
    case 'orders': {
      const orders = draftOrders(view, seat, dice);
      return orders && { orders };
    }
    case 'decision':
      return decide(prompt.options as DecisionOptions, dice);
    case 'result': {
      const battle = battleOf(view, prompt.subject);
      const { briefing } = must(view.packets[seat]?.engagements[battle.id], 'engagement');
      return fightByDice(battle, briefing, dice);
    }
    case 'casualties':
      return casualtiesByDice(
        battleOf(view, prompt.subject),
        must(view.packets[seat], 'packet'),
        dice,
      );
    case 'honour': {
      const { among, count } = prompt.options as HonourOptions;
      return among.slice(0, count);
    }
    case 'confirmation':
      return { confirm: true };
    case 'command':
    case 'date':
      return { accept: true };
    case 'field':
    case 'ready':
    case 'review':
      return {};
    default:
      throw new Error(`An admiral cannot answer a ${prompt.kind} prompt`);
  }
}
