import { unwaived } from '../../../forces/checks/waivers.ts';
import type { Facts } from '../../../kernel/cases/facts.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { battleFacts, playerFacts, resultWords, seasonFacts } from '../../../season/cases/facts.ts';
import { sideName } from '../../../season/cases/names.ts';
import { battleOf, nameOf, type Seat } from '../../../season/season.ts';
import { type Battle, guardOf, holdingOf, sectorOf } from '../campaign.ts';
import { umpireOf } from '../legality.ts';
import type { Sector } from '../map/campaign-map.ts';
import type { CampaignView } from '../view.ts';
import { battlesAt } from './names.ts';

function briefingFacts(view: CampaignView, battle: Battle): Facts {
  const { sides, terrain, mission, rules } = must(view.briefings[battle.id], 'briefing');
  const faults = Object.entries(view.brought[battle.id] ?? {}).flatMap(([seat, brought]) =>
    unwaived(brought.verdict, view.lists[brought.list]?.waivers ?? []).map(
      ({ rule }) => `${rule} for ${sideName(view, seat)}`,
    ),
  );
  return {
    next: battle.waiting.map((seat) => sideName(view, seat)),
    size: sides[0]?.points,
    mission: mission.map(({ title }) => title),
    terrain: terrain.name,
    table: terrain.table,
    rules: rules.map(
      ({ rule, title, seat }) => `${rule} ${title}${seat ? ` for ${sideName(view, seat)}` : ''}`,
    ),
    wording: Object.fromEntries(rules.map(({ rule, text }) => [rule, text])),
    'list faults': faults,
  };
}

function sectorFacts(view: CampaignView, sector: Sector): Facts {
  const { controller, fortification, battle: pending } = holdingOf(view, sector.id);
  const battle = pending && battleOf(view, pending);
  return {
    controller: controller && nameOf(view, controller),
    fortification,
    special: sector.special,
    guard: guardOf(view, sector),
    battle: battle && { ...battleFacts(view, battle), ...briefingFacts(view, battle) },
    results: battlesAt(view, sector.id).flatMap((each) => resultWords(view, each)),
  };
}

function campaignerFacts(view: CampaignView, { id }: Seat): Facts {
  const place = (sector: string): string => sectorOf(view, sector).name;
  const places = (sectors: string[]): string[] => sectors.map(place).sort();
  const standing = view.standings.find(({ seat }) => seat === id);
  const order = view.orders[id];
  return {
    holds: places(view.territories[id] ?? []),
    'may pin': places(umpireOf(view).legalOrders(id).pin),
    order: order && ('sector' in order ? `${order.type} ${place(order.sector)}` : order.type),
    place: standing?.place,
    'battles won': standing?.won,
  };
}

/** Players and sectors stand by name beside the facts of the whole campaign. */
export function campaignFacts(view: CampaignView, prompts: Prompt[]): Facts {
  const leaders = view.standings.filter(({ place }) => place === 1);
  const facts: Facts = {
    ...seasonFacts(view, prompts),
    phase: view.phase,
    vp: Object.fromEntries(view.standings.map(({ seat, vp }) => [nameOf(view, seat), vp])),
    winners: view.phase === 'over' ? leaders.map(({ seat }) => nameOf(view, seat)) : [],
  };
  function add(name: string, own: Facts): void {
    if (Object.hasOwn(facts, name)) refuse('bad-case', `Two things are called "${name}".`);
    facts[name] = own;
  }
  for (const sector of Object.values(view.sectors)) add(sector.name, sectorFacts(view, sector));
  for (const seat of Object.values(view.seats)) {
    add(seat.name, { ...playerFacts(view, prompts, seat), ...campaignerFacts(view, seat) });
  }
  return facts;
}
