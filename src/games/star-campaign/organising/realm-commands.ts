import { z } from 'zod';
import { type Unit, unitSchema } from '../../../forces/army-list.ts';
import { possessive } from '../../../forces/checks/wording.ts';
import { unitTitle } from '../../../forces/units.ts';
import { key, line } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { nameOf } from '../../../season/season.ts';
import { andList } from '../../../season/words.ts';
import { nextOrders, realmOf, troopsOf } from '../campaign.ts';
import { type CampaignPlay, tell } from '../events.ts';
import { locationOf, planetOf } from '../map/chart.ts';
import { fixing } from '../orders/desk.ts';
import { armyOf, PRIMARY_ARMY, PRIMARY_SHIP, passengerOf, shipOf } from '../realm.ts';
import { familyOf, fullStrength, honoursOf, unitOf } from '../troops.ts';
import { enlist } from '../turn/cards.ts';
import { bestow } from '../turn/discoveries.ts';
import { loseUnit } from '../turn/recovery.ts';
import { destroyArmy, sendTo } from '../turn/retreats.ts';
import { grantShip } from '../turn/works.ts';
import { type Amendment, amending } from './amending.ts';

const count = z.int().min(0).max(1000);
const ofArmy = { seat: key, army: key };

function of({ state }: CampaignPlay, seat: string, what: string): Amendment {
  return { what: `${possessive(nameOf(state, seat))} ${what}`, told: [seat] };
}

function setHonours(play: CampaignPlay, seat: string, unit: Unit, honours: string[]): void {
  const title = unitTitle(unit);
  if (honours.join() === honoursOf(troopsOf(play.state, seat), unit).join()) return;
  if (play.state.honourChoices.some((choice) => choice.seat === seat && choice.unit === title))
    refuse('picking', `Its player has an honour to pick for ${title} first.`, 'CORE-114');
  play.confide([seat], { type: 'honours-set', seat, unit: title, honours });
  const text = `Honours of ${title}: ${andList(honours) || 'none'}.`;
  tell(play, seat, { type: 'remarked', text, rule: 'CLUB-9' });
}

/** CLUB-9, and STAR-38 for what comes of a fight between ships. */
export const realmCommands = {
  'place-army': amending(
    { ...ofArmy, to: z.union([z.strictObject({ location: key }), z.strictObject({ ship: key })]) },
    (play, { seat, to, ...args }) => {
      const realm = realmOf(play.state, seat);
      const army = armyOf(realm, args.army);
      if ('location' in to) locationOf(play.state, to.location);
      else if (army.role === 'garrison' || army.role === 'scouts')
        refuse('grounded', `${army.name} cannot go aboard.`, 'STAR-21');
      else if (passengerOf(realm, shipOf(realm, to.ship).id))
        refuse('ship-full', 'An army is already aboard.', 'STAR-24');
      sendTo(play, { seat, army }, to, 'CLUB-9');
      return of(play, seat, army.name);
    },
  ),

  'destroy-army': amending(ofArmy, (play, { seat, ...args }) => {
    const army = armyOf(realmOf(play.state, seat), args.army);
    destroyArmy(play, { seat, army }, 'CLUB-9');
    return of(play, seat, army.name);
  }),

  /** Without `ship`, the player gains one. */
  'place-ship': amending(
    { seat: key, ship: key.optional(), planet: key },
    (play, { seat, ship, planet }) => {
      const realm = realmOf(play.state, seat);
      planetOf(play.state, planet);
      if (ship)
        tell(play, seat, {
          type: 'ship-arrived',
          ship,
          name: shipOf(realm, ship).name,
          planet,
          rule: 'CLUB-9',
        });
      else grantShip(play, seat, planet);
      return of(play, seat, 'ships');
    },
  ),

  'destroy-ship': amending({ seat: key, ship: key }, (play, { seat, ship }) => {
    const realm = realmOf(play.state, seat);
    const { name } = shipOf(realm, ship);
    if (ship === PRIMARY_SHIP)
      refuse('primary-ship', 'A primary ship can never be lost.', 'STAR-8');
    const army = passengerOf(realm, ship);
    if (army) destroyArmy(play, { seat, army }, 'STAR-38');
    tell(play, seat, { type: 'ship-lost', ship, name });
    return of(play, seat, 'ships');
  }),

  /** STAR-14 and STAR-15: fixes a unit, and sets its hurts and, if they are given, its honours. */
  'amend-unit': amending(
    {
      ...ofArmy,
      unit: key,
      casualties: count.default(0),
      wounds: count.default(0),
      honours: z.array(line(80)).max(50).optional(),
    },
    (play, { seat, casualties, wounds, honours, ...args }) => {
      const realm = realmOf(play.state, seat);
      const army = armyOf(realm, args.army);
      const unit = unitOf(army, args.unit);
      if (casualties >= fullStrength(unit))
        refuse('wiped-out', 'That would leave no models. Remove the unit instead.', 'STAR-15');
      if (!(unit.id in realm.fixed)) tell(play, seat, fixing(army, unit, play.state.turn));
      tell(play, seat, {
        type: 'unit-battered',
        id: unit.id,
        unit: unitTitle(unit),
        casualties,
        wounds,
      });
      if (honours) setHonours(play, seat, unit, [...new Set(honours)]);
      return of(play, seat, unitTitle(unit));
    },
  ),

  /** STAR-14. Its hurts are forgotten, and its veteran abilities lost. */
  'free-unit': amending({ ...ofArmy, unit: key }, (play, { seat, ...args }) => {
    const { fixed, primaryHq, items } = realmOf(play.state, seat);
    const army = armyOf(realmOf(play.state, seat), args.army);
    const unit = unitOf(army, args.unit);
    const family = familyOf(army.units, unit);
    const isBound = ({ id }: Unit): boolean =>
      id === primaryHq ||
      fixed[id]?.gift === true ||
      fixed[id]?.promoted === true ||
      items.some(({ holder }) => holder === id);
    if (family.some(isBound))
      refuse(
        'stays-fixed',
        'A primary HQ, a gift, a promoted character and the bearer of a find stay fixed.',
        'STAR-14',
      );
    for (const each of family) setHonours(play, seat, each, []);
    tell(play, seat, {
      type: 'unit-freed',
      id: unit.id,
      unit: unitTitle(unit),
      parts: family.map(({ id }) => id),
    });
    return of(play, seat, unitTitle(unit));
  }),

  'remove-unit': amending({ ...ofArmy, unit: key }, (play, { seat, ...args }) => {
    const army = armyOf(realmOf(play.state, seat), args.army);
    const unit = unitOf(army, args.unit);
    loseUnit(play, seat, unit, 'CLUB-9');
    // Scouts cannot be given a new list, and would go on reporting with nobody there.
    if (army.role === 'scouts' && army.units.length === 0)
      destroyArmy(play, { seat, army }, 'CLUB-9');
    return of(play, seat, unitTitle(unit));
  }),

  /** STAR-67: a card that the organiser writes. For the primary army, it takes the place of a ready one that is on offer. */
  'give-unit': amending(
    { ...ofArmy, card: unitSchema.optional() },
    (play, { seat, army, card }) => {
      if (!card) refuse('no-card', 'Give the unit a name first.', 'STAR-67');
      const realm = realmOf(play.state, seat);
      const { id, name } = armyOf(realm, army);
      if (realm.offer && id === PRIMARY_ARMY) tell(play, seat, { type: 'veterans-offered', card });
      else enlist(play, { seat, army: id }, card, { gift: true, rule: 'STAR-67' });
      return of(play, seat, name);
    },
  ),

  'give-find': amending({ ...ofArmy, find: key }, (play, { seat, ...args }) => {
    const army = armyOf(realmOf(play.state, seat), args.army);
    const find = play.state.settings.finds.find(
      ({ id, effect }) => id === args.find && effect !== 'roll-twice',
    );
    bestow(
      play,
      { seat, army: army.id },
      find ?? refuse('no-such-find', `There is no find "${args.find}" to give.`, 'STAR-63'),
    );
    return of(play, seat, army.name);
  }),

  /** `supply` is added to the next budget to be spent. Whatever is left out stays as it is. */
  'amend-realm': amending(
    {
      seat: key,
      supply: z.int().min(-100_000).max(100_000).optional(),
      bombardments: z.int().min(0).max(20).optional(),
      grounded: z.boolean().optional(),
      waived: z.array(line(20)).max(20).optional(),
      /** The ids of finds to take back. */
      withdrawn: z.array(key).max(100).default([]),
    },
    (play, { seat, supply, bombardments, grounded, waived, withdrawn }) => {
      const { state } = play;
      const realm = realmOf(state, seat);
      const turn = nextOrders(state);
      if (supply) {
        const gift = { label: 'From the organiser', amount: supply, rule: 'CLUB-9' } as const;
        tell(
          play,
          seat,
          state.phase === 'battles'
            ? { type: 'windfall-gained', line: gift }
            : { type: 'supply-fixed', supply: [...realm.supply, gift], afresh: false },
        );
      }
      if (bombardments !== undefined && bombardments !== realm.bombardments) {
        tell(play, seat, {
          type: 'munitions-changed',
          bombardments,
          found: realm.foundBombardments,
          why: 'The bombardments are changed',
          rule: 'CLUB-9',
        });
      }
      if (grounded !== undefined && grounded !== (realm.groundedIn === turn))
        tell(play, seat, { type: 'grounding-set', turn: grounded ? turn : null });
      if (waived && waived.join() !== realm.waived.join())
        tell(play, seat, { type: 'rules-waived', rules: waived });
      for (const { id: item, name } of realm.items.filter(({ id }) => withdrawn.includes(id)))
        tell(play, seat, { type: 'item-withdrawn', item, name });
      return of(play, seat, 'affairs');
    },
  ),
};
