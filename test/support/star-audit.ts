import { ok, deepStrictEqual as same } from 'node:assert';

/** STAR-44 as the rulebook prints it, so that the recount shares nothing with the campaign's own. */
const FACILITIES = {
  medicae: { cost: 50, output: 20 },
  spaceport: { cost: 500, output: 150 },
  'shield-generator': { cost: 100 },
  fortification: { cost: 100, output: 50 },
  'aegis-line': { cost: 50, output: 25 },
  bastion: { cost: 75, output: 50 },
  manufactorum: { cost: 200, output: 50 },
  'supply-dump': { cost: 50 },
  minefield: { cost: 30 },
  'defence-line': { cost: 30 },
  'automated-turret': { cost: 50 },
  'interceptor-gun': { cost: 50 },
  'landing-pad': { cost: 75, output: 25 },
  shrine: { cost: 50 },
  'defence-laser': { cost: 350 },
};

const sum = (things, of) => things.reduce((total, thing) => total + of(thing), 0);
const amountOf = (things) => sum(things, ({ amount }) => amount);
const heldBy = ({ sites }, seat) =>
  Object.keys(sites).filter((id) => sites[id].controller === seat);

/** STAR-8 and STAR-39. */
function territoryOf(campaign, seat) {
  const held = heldBy(campaign, seat);
  const whole = Object.values(campaign.planets).filter(({ locations }) =>
    locations.every((id) => held.includes(id)),
  );
  return 500 + sum(held, (id) => campaign.locations[id].value) + sum(whole, ({ bonus }) => bonus);
}

/** STAR-40 and STAR-53. */
function budgetOf(campaign, seat) {
  const { sites, races, seats, settings } = campaign;
  const working = races[seat] === 'tyranids' ? [] : heldBy(campaign, seat);
  const output = sum(
    working.flatMap((id) => Object.entries(sites[id].facilities)),
    ([kind, count]) => count * (FACILITIES[kind].output ?? 0),
  );
  const own = territoryOf(campaign, seat);
  const lead = Math.max(...Object.keys(seats).map((each) => territoryOf(campaign, each)));
  return own + output + Math.floor(((lead - own) * settings.catchUp) / 100);
}

/** STAR-44 and STAR-48. */
function priceOf({ sites, locations }, id, kind) {
  const besidePort = locations[id].size === 'large' && sites[id].facilities.spaceport;
  return kind === 'defence-laser' && besidePort ? 200 : FACILITIES[kind].cost;
}

function ordersOf({ dispatches }, type, seat) {
  return dispatches
    .filter((sent) => !seat || sent.seat === seat)
    .flatMap((sent) => sent.orders.map((order) => ({ ...order, seat: sent.seat })))
    .filter((order) => order.type === type);
}

/** STAR-13, STAR-40, STAR-41, STAR-54, STAR-58 and STAR-59, once the orders have been carried out. */
function checkSpending(campaign, seat, budget) {
  const { armies, spent } = campaign.realms[seat];
  const given = (type) => ordersOf(campaign, type, seat);
  const lists = sum(
    Object.values(armies).flatMap(({ units }) => units),
    ({ points }) => points,
  );
  const lasers = heldBy(campaign, seat).filter((id) => campaign.sites[id].laserOn);
  const extras =
    sum(lasers, (id) => priceOf(campaign, id, 'defence-laser')) +
    sum(given('build'), ({ location, facility }) => priceOf(campaign, location, facility)) +
    100 * given('buy-bombardment').length +
    amountOf(given('store'));
  const drawn = amountOf(given('draw'));
  same(amountOf(spent), drawn - lists - extras, `STAR-40: what ${seat} spent`);
  ok(extras === 0 || lists + extras <= budget + drawn, `STAR-41: ${seat} buys nothing on credit`);
  ok(given('store').length === 0 || lists + extras <= budget, `STAR-58: ${seat} stores no draw`);
}

/** What the turn's orders do to each dump, noted before clean-up changes who holds it. */
function noteDumps(campaign, stored) {
  const [draws, deposits, razings] = ['draw', 'store', 'raze'].map((type) =>
    ordersOf(campaign, type),
  );
  const razed = razings.map(({ seat, army }) => campaign.realms[seat].armies[army].at.location);
  return Object.entries(campaign.sites).map(([id, { controller, facilities }]) => {
    const here = (orders) => amountOf(orders.filter(({ location }) => location === id));
    const dumps = facilities['supply-dump'] ?? 0;
    const left = stored[id] - here(draws);
    return { id, controller, dumps, left, given: here(deposits), razed: razed.includes(id) };
  });
}

/** STAR-28, STAR-45 and STAR-58 to STAR-60. */
function recountDump(campaign, turn, { id, controller, dumps, left, given, razed }) {
  const battle = Object.values(campaign.battles).find(
    (each) => each.turn === turn && each.kind === 'location' && each.location === id,
  );
  const site = campaign.sites[id];
  const kept = site.controller === controller;
  const ruined = battle?.result.claim?.ruined?.['supply-dump'] ?? 0;
  const defence = campaign.fields[battle?.id]?.emergency?.points ?? 0;
  const old = ruined >= dumps || (razed && kept) ? 0 : left - defence;
  return old + (kept && site.facilities['supply-dump'] ? Math.floor((given * 3) / 4) : 0);
}

/**
 * Keeps books of its own on a campaign with the rulebook's tables, no secret abilities and no
 * amendments. Show it the campaign as each turn's orders open, as they are carried out, and at its end.
 */
export function auditor() {
  let budgets = {};
  let stored = {};
  let pending = { turn: 0, dumps: [] };
  return (campaign) => {
    const seats = Object.keys(campaign.realms);
    if (campaign.phase === 'battles') {
      for (const seat of seats) checkSpending(campaign, seat, budgets[seat]);
      pending = { turn: campaign.turn, dumps: noteDumps(campaign, stored) };
      return;
    }
    budgets = Object.fromEntries(seats.map((seat) => [seat, budgetOf(campaign, seat)]));
    for (const seat of seats) {
      same(amountOf(campaign.realms[seat].supply), budgets[seat], `STAR-40: the budget of ${seat}`);
    }
    stored = Object.fromEntries(Object.keys(campaign.sites).map((id) => [id, 0]));
    for (const dump of pending.dumps) stored[dump.id] = recountDump(campaign, pending.turn, dump);
    for (const [id, site] of Object.entries(campaign.sites)) {
      same(site.stored, stored[id], `STAR-58: the dump at ${id}`);
    }
  };
}
