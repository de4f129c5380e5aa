import { ok } from 'node:assert';
import { seatedAt } from '../../src/bots/simulator.ts';
import { admiralAnswer } from '../../src/bots/star-campaign/admiral.ts';
import { ARMY_BOOKS } from '../../src/bots/star-campaign/recruiting.ts';
import { starCampaign } from '../../src/games/star-campaign/game.ts';
import { generateStarMap } from '../../src/games/star-campaign/map/generate.ts';
import { orderSchema } from '../../src/games/star-campaign/orders/order.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { logOf } from '../../src/kernel/history.ts';
import { Refusal } from '../../src/kernel/refusal.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';
import { HOUR, wallTimeOf } from '../../src/season/calendar.ts';
import { ALL_SEEING, freeze, JUNK, members, owner, SCHEDULE } from './campaign-chaos.ts';
import { checkRestart } from './campaign-invariants.ts';
import { checkStarCampaign } from './star-invariants.ts';

export const ORDER_TYPES = orderSchema.options.map(({ shape }) => shape.type.value);
const RACES = Object.keys(ARMY_BOOKS);
const NONSENSE = [...JUNK, 'constructor'];

/** Three planets with everything on them, so that armies meet at once. */
function crampedMap(seed) {
  const map = generateStarMap({ players: 2, seed });
  const planets = map.planets.slice(0, 3);
  const [one, two, three] = planets.map(({ id }) => id);
  for (const { locations } of planets) {
    for (const location of locations) location.discovery = true;
    Object.assign(locations[0], { gate: true, facilities: { 'supply-dump': 1, manufactorum: 1 } });
  }
  const routes = [
    { from: one, to: two },
    { from: two, to: three, turns: 2 },
  ];
  return { ...map, planets, routes, starts: [one, one, two] };
}

function anySettings(any) {
  return {
    turns: any([6, 12]),
    fog: any(['none', 'usual', 'full']),
    review: any([false, false, true]),
    lists: any(['none', 'points', 'full']),
    catchUp: any([0, 50]),
    experience: { system: any(['abilities', 'abilities', 'off']) },
  };
}

/** Somebody's force, or one that never was. */
function anyForce({ realms }, any, seat = any(Object.keys(realms))) {
  const { armies = {}, ships = {}, held = [] } = realms[seat] ?? {};
  const army = any(Object.values(armies)) ?? { id: 'primary', units: [] };
  const unit = any(army.units)?.id ?? 'none';
  return { seat, army: army.id, unit, ship: any(Object.keys(ships)), held };
}

function anyOrder(state, any, seat) {
  const { army, unit, ship, held } = anyForce(state, any, seat);
  const type = any(ORDER_TYPES);
  const places = { travel: state.planets, message: state.seats }[type] ?? state.locations;
  const { units } = any(Object.values(ARMY_BOOKS)).lists[500];
  return {
    ...{ type, army, unit, ship, name: 'Spare', text: 'Hail', size: 300, amount: any([4, 100]) },
    ...{ into: anyForce(state, any, seat).army, planetstrike: any([true, false]) },
    to: any(Object.keys(places)),
    location: any(held) ?? 'nowhere',
    facility: any(state.settings.facilities).id,
    units: units.slice(0, any([0, 2, 9])),
    ...(type === 'split' && {
      ...{ army: any(['spare', 'other']), from: army, ship: any([ship, undefined]) },
      units: any([[], [unit]]),
    }),
  };
}

function anyClaim(battle, any) {
  const scores = Object.fromEntries(battle.sides.map((seat) => [seat, any([0, 1, 2])]));
  return { scores, ruined: any([undefined, { 'supply-dump': 1, spaceport: 2, folly: 1 }]) };
}

/** Every argument that any command takes, each with a likely value. */
function likelyArguments({ match, now }, any, type) {
  const { state } = match;
  const yes = () => any([true, false]);
  const maybe = (value) => any([value, undefined]);
  const [force, other] = [anyForce(state, any), anyForce(state, any)];
  const battle = any(Object.values(state.battles).slice(-4)) ?? { id: 'b0', sides: ['p1'] };
  const [planet, exit] = [1, 2].map(() => any(Object.keys(state.planets)));
  const { id: location, name, size, ground, value } = any(Object.values(state.locations));
  const claim = anyClaim(battle, any);
  const ruling = any([
    { how: 'fought', claim },
    { how: 'fought', claim },
    { how: 'unfought' },
    { how: 'forfeit', against: any(battle.sides) },
  ]);
  const date = wallTimeOf(now + any([-1, 30, 200]) * HOUR, 'Europe/London');
  const neutral = { name: 'Raiders', points: 300, commander: maybe(other.seat) };
  const facilities = { [any(state.settings.facilities).id]: any([1, 3]), 'supply-dump': 1 };
  const prompt = any(match.openPrompts()) ?? { id: 'none', seats: [] };
  const { army, unit } = anyForce(state, any, prompt.seats[0]);
  const answers = {
    orders: { orders: [anyOrder(state, any, prompt.seats[0])], handedIn: maybe(date) },
    decision: any([0, 50, '1', 'yes', unit, army]),
    result: claim,
    confirmation: any([{ confirm: true }, { confirm: false, objection: 'No' }]),
    dispute: ruling,
    casualties: [{ unit, left: any([0, 1]), wounds: any([0, 9]), commended: maybe('melee') }],
    honour: ['Stealth'],
  };
  const ability = {
    ...{ name: 'Gift', holder: any([{ seat: force.seat }, { race: any(RACES) }]) },
    ...{ supply: any([-900, 400]), armyCost: any([-100, 0, 200]), journeys: any([-2, 2]) },
    ...{ detection: 3, ignoresLasers: yes(), landsAnywhere: yes() },
  };
  const particular = {
    'place-army': { to: any([{ location }, { location }, { ship: force.ship }]) },
    'place-ship': { ship: maybe(force.ship) },
    'set-route': { to: exit },
    'set-ability': { name: 'Gift' },
    'amend-planet': { details: { name: 'Nova', bonus: 10 } },
    answer: { seat: maybe(prompt.seats[0]) },
  };
  return {
    ...{ ...force, other: other.seat, battle: battle.id, ruling, date, to: date, location },
    ...{ planet, exit, from: planet, place: any([0, 1]), turns: any([0, 1, 3]), present: yes() },
    ...{ name: 'Ann', title: 'War', text: 'Dark days', terms: 'No quarter', seats: maybe(['p1']) },
    ...{ away: any([true, false, false]), blind: any([true, false, false, false]) },
    ...{ storm: maybe(yes()), stored: maybe(200), controller: any([undefined, null, force.seat]) },
    ...{ casualties: any([0, 2]), wounds: 1, supply: any([-700, 900]), bombardments: maybe(5) },
    ...{ grounded: maybe(yes()), waived: maybe(['STAR-9', 'STAR-10']), race: any(RACES) },
    ...{ attacker: force, defender: any([other, neutral]), ability: any([ability, ability, null]) },
    details: maybe({ name, size, ground, value, facilities, neutral: maybe(neutral), rule: 'Mud' }),
    card: any(any(Object.values(ARMY_BOOKS)).lists[1500].units),
    find: any(state.settings.finds).id,
    event: any([null, ...state.settings.events.map(({ id }) => id)]),
    person: any(members).id,
    zone: 'Europe/London',
    schedule: any([SCHEDULE, null]),
    settings: anySettings(any),
    deadline: starCampaign.deadline(state)?.id ?? 'none',
    prompt: prompt.id,
    answer: answers[prompt.kind] ?? { accept: yes() },
    ...particular[type],
  };
}

const COMMON = [
  'answer',
  'answer',
  'answer',
  'close',
  'apply-default',
  'correct',
  'ally',
  'resume',
];
const TYPES = [...Object.keys(starCampaign.commands), ...COMMON, ...COMMON, ...COMMON];
/** These end the fun or spread it thin, so they are tried less often. */
const RARE = ['end-campaign', 'add-seat', 'play-too', 'dismiss-organiser'];

/** A bot's answer, which may have one wild order slipped into it. */
function sensibleAction(rehearsal, open, any, dice) {
  const { viewer, prompt } = seatedAt(rehearsal.match, open);
  const answer = admiralAnswer(rehearsal.view(viewer), prompt, dice);
  if (any([true, false])) answer?.orders?.push(anyOrder(rehearsal.match.state, any, open.seats[0]));
  return [
    { type: 'answer', prompt: prompt.id, answer },
    { person: null, viewer },
  ];
}

function randomAction(rehearsal, any, dice) {
  const open = rehearsal.match.openPrompts().find(({ answered }) => !answered);
  if (open && open.kind !== 'dispute' && dice.roll('sensible', 5) <= 2) {
    return sensibleAction(rehearsal, open, any, dice);
  }
  let type = any(TYPES);
  if (RARE.includes(type) && dice.roll('rare', 4) > 1) type = 'amend-location';
  const action = { ...likelyArguments(rehearsal, any, type), type };
  for (const name of Object.keys(action)) {
    if (name !== 'type' && dice.roll('junk', 25) === 1) action[name] = any(NONSENSE);
  }
  return [action, { person: any([owner, owner, any(members)]), byHost: any([true, false]) }];
}

/** With nobody answering anything, deadlines alone bring the campaign to its end. */
function letDefaultsFinish(rehearsal, dice) {
  const run = (action) => freeze(rehearsal.run(action, { person: owner, dice }));
  const { state } = rehearsal.match;
  run({ type: 'resume' });
  run({ type: 'set-away', seat: 'p1', away: false });
  for (let closed = 0; state.status !== 'finished'; closed++) {
    ok(closed < 40, 'deadlines end the campaign');
    run({ type: 'close', deadline: starCampaign.deadline(state).id });
    checkStarCampaign(state);
  }
}

/** Whether it was done. Nothing but a refusal may be thrown. */
function attempt(rehearsal, action, circumstances) {
  try {
    // Frozen, so that a state which shares a part with an event cannot rewrite the journal.
    freeze(rehearsal.run(action, circumstances));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return false;
  }
}

/** Anybody tries anything, sensible or not. Returns the kinds of event that came of it. */
export function playStarChaos(seed, actions) {
  const dice = seededDice(seed);
  const any = (items) => (items.length > 0 ? items[dice.roll('any', items.length) - 1] : undefined);
  const setup = { title: 'Chaos', map: crampedMap(seed), zone: 'Europe/London' };
  const choices = { settings: anySettings(any), schedule: any([SCHEDULE, null]) };
  const rehearsal = new Rehearsal(starCampaign, { ...setup, ...choices }, owner, Date.UTC(2027, 2));
  for (const [place, person] of members.slice(0, any([2, 3, 4])).entries()) {
    const race = { type: 'choose-race', seat: `p${place + 1}`, race: any(RACES) };
    for (const action of [{ type: 'join' }, race]) {
      rehearsal.run(action, { person, dice, byHost: true });
    }
  }
  rehearsal.run({ type: 'start' }, { person: owner, dice });
  for (let tried = 0; tried < actions; tried++) {
    const [action, sender] = randomAction(rehearsal, any, dice);
    rehearsal.now += any([0, 1, 9]) * HOUR;
    if (tried % 50 === 0) checkRestart(rehearsal);
    if (!attempt(rehearsal, action, { ...sender, dice })) continue;
    checkStarCampaign(rehearsal.match.state);
    rehearsal.view(ALL_SEEING);
  }
  letDefaultsFinish(rehearsal, dice);
  checkRestart(rehearsal);
  for (const { text } of logOf(rehearsal.match, rehearsal.moments, ALL_SEEING)) {
    ok(!/undefined|null|NaN|\[object/.test(text), text);
  }
  return rehearsal.moments.flatMap(({ entries }) => entries.map(({ event }) => event.type));
}
