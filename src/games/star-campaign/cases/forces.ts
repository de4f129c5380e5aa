import { z } from 'zod';
import type { SeatId } from '../../../kernel/audience.ts';
import { some } from '../../../kernel/cases/case-file.ts';
import type { Stage } from '../../../kernel/cases/dialect.ts';
import { name, seatNamed } from '../../../season/cases/names.ts';
import type { Order } from '../orders/order.ts';
import { PRIMARY_ARMY, PRIMARY_SHIP } from '../realm.ts';
import type { CampaignView } from '../view.ts';
import { idOf, isShip, locationId, packetFor, placeNamed, planetId, shipId } from './names.ts';
import { namesFixedIn, type QuickList, quickList, unitsIn } from './quick-list.ts';

const USUAL_LIST: QuickList = { Captain: 'HQ 100', Rifles: 'Troops 100' };
/** Lets armies of any size be raised, since a position may be over its limits. */
const FREE_ARMIES = 'Mustering';

const furtherArmy = z.strictObject({
  at: name,
  ceiling: z.number().default(500),
  garrison: z.boolean().default(false),
  units: quickList.optional(),
});

/** A place alone is where the primary army is. */
export const writtenPlayer = z.preprocess(
  (written) => (typeof written === 'string' ? { at: written } : (written ?? {})),
  z.strictObject({
    race: name.optional(),
    at: name.optional(),
    units: quickList.optional(),
    armies: z.record(z.string(), furtherArmy).optional(),
    flagship: name.optional(),
    /** The planets of ship 2 and onwards. */
    ships: some(name).default([]),
    bombardments: z.number().optional(),
    allies: some(name).default([]),
  }),
);

type Player = z.infer<typeof writtenPlayer>;
type CampaignStage = Stage<CampaignView>;

function furtherArmies({
  armies = {},
}: Player): (z.infer<typeof furtherArmy> & { id: string; name: string; units: QuickList })[] {
  return Object.entries(armies).map(([title, { units, ...army }]) => ({
    ...army,
    id: idOf(title),
    name: title,
    units: units ?? { [`${title} HQ`]: 'HQ 50', [`${title} Troops`]: 'Troops 50' },
  }));
}

function launchShips(stage: CampaignStage, seat: SeatId, { ships }: Player): void {
  for (const [place, planet] of ships.entries()) {
    const view = stage.view();
    const ship = packetFor(view, seat).realm.ships[shipId(`ship ${place + 2}`)]?.id;
    stage.run({ type: 'place-ship', seat, ship, planet: planetId(view, planet) });
  }
}

function allyWithFriends(stage: CampaignStage, seat: SeatId, { allies }: Player): void {
  for (const other of allies.map((ally) => seatNamed(stage.view(), ally))) {
    stage.run({ type: 'ally', seat, other });
    stage.run({ type: 'ally', seat: other, other: seat });
  }
}

function musterOf(army: string, list: QuickList): Order {
  return { type: 'muster', army, units: unitsIn(list), answers: {} };
}

function raise(stage: CampaignStage, seat: SeatId, player: Player): void {
  const armies = furtherArmies(player);
  const berths = armies.filter(({ garrison }) => !garrison);
  const post = armies.find(({ garrison }) => garrison)?.at;
  const view = stage.view();
  if (post) {
    const to = { location: locationId(view, post) };
    stage.run({ type: 'place-army', seat, army: PRIMARY_ARMY, to });
  }
  const orders = armies.flatMap((army): Order[] => [
    {
      ...{ type: 'split', army: army.id, name: army.name, size: army.ceiling, units: [] },
      ...(army.garrison
        ? { from: PRIMARY_ARMY }
        : { ship: shipId(`ship ${berths.indexOf(army) + 2}`) }),
    },
    musterOf(army.id, army.units),
  ]);
  stage.run({
    type: 'answer',
    prompt: `orders:${view.turn}:${seat}`,
    seat,
    answer: { orders: [musterOf(PRIMARY_ARMY, player.units ?? USUAL_LIST), ...orders] },
  });
}

function forEachPlayer(
  stage: CampaignStage,
  players: Record<string, Player>,
  act: (stage: CampaignStage, seat: SeatId, player: Player) => void,
): void {
  const view = stage.view();
  for (const [title, player] of Object.entries(players)) act(stage, seatNamed(view, title), player);
}

/** Gives the orders that bring the players' armies into being. */
export function raiseArmies(stage: CampaignStage, players: Record<string, Player>): void {
  const seats = Object.keys(stage.view().seats);
  const abilityOf = (seat: SeatId): string => `${FREE_ARMIES} ${seat}`;
  for (const seat of seats) {
    const ability = { name: abilityOf(seat), holder: { seat }, armyCost: -100 };
    stage.run({ type: 'set-ability', name: ability.name, ability });
  }
  forEachPlayer(stage, players, launchShips);
  forEachPlayer(stage, players, allyWithFriends);
  forEachPlayer(stage, players, raise);
  for (const seat of seats)
    stage.run({ type: 'set-ability', name: abilityOf(seat), ability: null });
}

function takePlaces(stage: CampaignStage, seat: SeatId, player: Player): void {
  const view = stage.view();
  const { realm } = packetFor(view, seat);
  const { at = PRIMARY_SHIP, units = {}, bombardments } = player;
  const armies = [{ id: PRIMARY_ARMY, at, units }, ...furtherArmies(player)];
  // Those on the ground go first, to leave their ships free.
  for (const army of armies.toSorted(
    (one, other) => Number(isShip(one.at)) - Number(isShip(other.at)),
  )) {
    const to = placeNamed(view, army.at);
    if (!to.ship || realm.armies[army.id]?.at.ship !== to.ship)
      stage.run({ type: 'place-army', seat, army: army.id, to });
    for (const unit of namesFixedIn(army.units))
      stage.run({ type: 'amend-unit', seat, army: army.id, unit: idOf(unit) });
  }
  if (bombardments !== undefined) stage.run({ type: 'amend-realm', seat, bombardments });
}

/** Puts everything where the position has it. */
export function deploy(stage: CampaignStage, players: Record<string, Player>): void {
  forEachPlayer(stage, players, launchShips);
  forEachPlayer(stage, players, allyWithFriends);
  forEachPlayer(stage, players, takePlaces);
}
