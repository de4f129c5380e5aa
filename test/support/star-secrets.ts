import { draftOrders } from '../../src/bots/star-campaign/admiral.ts';
import { allianceBetween } from '../../src/games/star-campaign/alliances.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { seededDice } from '../../src/kernel/dice.ts';

/** Whose secrets are changed. Bots give this seat an army that can scout. */
export const KEEPER = 'p4';
export const FOGS = ['usual', 'full'];

const armiesOf = ({ realms }, seat) => Object.values(realms[seat].armies);
const rivalsOf = ({ realms }) => Object.keys(realms).filter((seat) => seat !== KEEPER);

/** STAR-3. */
function planetsOf(campaign, seat) {
  const { held, ships } = campaign.realms[seat];
  const places = [...held, ...armiesOf(campaign, seat).flatMap(({ at }) => at.location ?? [])];
  return [
    ...places.map((id) => campaign.locations[id].planet),
    ...Object.values(ships).flatMap(({ planet }) => planet ?? []),
  ];
}

const isWatched = (campaign, planet) =>
  rivalsOf(campaign).some((seat) => planetsOf(campaign, seat).includes(planet));

const visitorsTo = (campaign, location) =>
  rivalsOf(campaign).flatMap((seat) =>
    armiesOf(campaign, seat).filter(({ at }) => location && at.location === location),
  );

/** STAR-18: scouts report the forces present. */
const isScouted = (campaign) =>
  armiesOf(campaign, KEEPER).some(({ at }) =>
    visitorsTo(campaign, at.location).some(({ role }) => role === 'scouts'),
  );

/** A briefing gives the size of each side. */
const isFighting = ({ realms }) => realms[KEEPER].battles.length > 0;

/** STAR-41: a poorer player may field less, and have no laser on. */
const isCutting = (events) =>
  events.some(
    ({ seat, rule, type }) => seat === KEEPER && (rule === 'STAR-41' || type === 'unit-stood-down'),
  );

const sending = ({ turn }, orders) => ({
  type: 'answer',
  prompt: `orders:${turn}:${KEEPER}`,
  answer: { orders },
});

function botOrders({ game, state }, whim) {
  const view = game.view(state, { ...SPECTATOR, seats: [KEEPER] });
  return draftOrders(view, KEEPER, seededDice(whim)) ?? [];
}

/** New lists for the armies that there are, with nothing else. */
function listsOf(match) {
  const { armies } = match.state.realms[KEEPER];
  return botOrders(match, 0).filter(({ type, army }) => type === 'muster' && army in armies);
}

function home({ realms }) {
  return realms[KEEPER].held[0];
}

function furnishing(campaign, facilities, more) {
  const location = home(campaign);
  const { name, size, ground, value, moon, gate } = campaign.locations[location];
  const details = { name, size, ground, value, moon, gate, facilities };
  return { type: 'amend-location', location, details, ...more };
}

const unwatched = (campaign) =>
  Object.values(campaign.locations).find(
    ({ id, planet }) => !campaign.sites[id].controller && !isWatched(campaign, planet),
  );

const choosing = (event) => [{ type: 'choose-event', seat: KEEPER, event }];

/**
 * Each secret gives the actions that make two `worlds` which differ in it alone, or nothing where it
 * has nothing to act on. `revealed` says, from the rules, when others may first tell the two apart.
 */
export const SECRETS = {
  orders: {
    worlds: (match) => [
      [sending(match.state, botOrders(match, 1))],
      [[], botOrders(match, 2), []].map((orders) => sending(match.state, orders)),
    ],
    revealed: ({ phase }) => phase === 'battles',
  },

  list: {
    worlds: (match) => [listsOf(match), []].map((orders) => [sending(match.state, orders)]),
    revealed: (campaign) => isScouted(campaign) || isFighting(campaign),
  },

  'gift of a unit': {
    worlds({ state }) {
      const [card] = state.realms[KEEPER].armies.primary.units;
      return card && [[{ type: 'give-unit', seat: KEEPER, army: 'primary', card }], []];
    },
    // It is free, so not even a battle shows it.
    revealed: isScouted,
  },

  scout: {
    worlds({ state }) {
      const { at, units } = state.realms[KEEPER].armies.primary;
      const { planet } = state.locations[at.location] ?? state.realms[KEEPER].ships[at.ship];
      const places = state.planets[planet]?.locations ?? [];
      const to = places.find((id) => visitorsTo(state, id).length > 0) ?? places[0];
      const unit = units.find(({ slot }) => slot === 'Troops')?.id;
      const scout = { type: 'scout', army: 'primary', unit, to };
      return unit && to && [[scout], []].map((orders) => [sending(state, orders)]);
    },
    revealed: (campaign, events) =>
      isScouted(campaign) ||
      isFighting(campaign) ||
      events.some(({ type }) => type === 'scouts-found'),
  },

  abilities: {
    worlds() {
      const holder = { seat: KEEPER };
      const ability = {
        name: 'Hoard',
        text: 'Rich.',
        holder,
        supply: 300,
        detection: 3,
        journeys: 1,
      };
      return [[{ type: 'set-ability', name: ability.name, ability }], []];
    },
    revealed: (_, events) => isCutting(events),
  },

  'wormhole exit': {
    worlds({ state }) {
      const [planet] = planetsOf(state, 'p1');
      const [one, other] = Object.keys(state.planets).filter((id) => id !== planet);
      const place = state.wormholes[planet]?.length ?? 0;
      const leading = (exit) => ({ type: 'set-wormhole', planet, place, exit });
      return planet && [[leading(one)], [leading(one), leading(other)]];
    },
    revealed: (_, events) =>
      events.some(({ type, rule }) => type === 'ship-arrived' && rule === 'STAR-72'),
  },

  facilities: {
    worlds: ({ state }) =>
      home(state) && [{ bastion: 2, shrine: 1 }, {}].map((built) => [furnishing(state, built)]),
    revealed: (campaign, events, start) =>
      visitorsTo(campaign, home(start)).length > 0 ||
      campaign.sites[home(start)].controller !== KEEPER ||
      isCutting(events),
  },

  'dump contents': {
    worlds: ({ state }) =>
      home(state) &&
      [400, 0].map((stored) => [furnishing(state, { 'supply-dump': 1 }, { stored })]),
    revealed: (campaign, _, start) => campaign.sites[home(start)].controller !== KEEPER,
  },

  alliance: {
    sharedWith: ['p3'],
    worlds({ state }) {
      const offer = (seat, other) => ({ type: 'ally', seat, other });
      const isOpen =
        allianceBetween(state, KEEPER, 'p3') && !state.realms.p3.allies.includes(KEEPER);
      return isOpen && [[offer(KEEPER, 'p3'), offer('p3', KEEPER)], []];
    },
    revealed: (campaign) =>
      campaign.phase === 'battles' &&
      planetsOf(campaign, KEEPER).some((planet) => planetsOf(campaign, 'p3').includes(planet)),
  },

  'random event': {
    worlds: () => [choosing('veterans'), choosing('intercept')],
    revealed: isScouted,
  },

  'storm, out of sight': {
    worlds: () => [choosing('storm'), choosing('none')],
    revealed(campaign) {
      const { location } = campaign.realms[KEEPER].armies.primary.at;
      return (
        campaign.sites[location]?.storm && isWatched(campaign, campaign.locations[location].planet)
      );
    },
  },

  'control, out of sight': {
    fogs: ['full'],
    worlds({ state }) {
      const location = unwatched(state)?.id;
      return location && [[{ type: 'amend-location', location, controller: KEEPER }], []];
    },
    revealed: (campaign, events, start) =>
      isWatched(campaign, unwatched(start).planet) || isCutting(events),
  },
};
