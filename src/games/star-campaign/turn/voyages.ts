import type { SeatId } from '../../../kernel/audience.ts';
import { pick } from '../../../kernel/dice.ts';
import { must } from '../../../kernel/refusal.ts';
import { realmOf } from '../campaign.ts';
import { type CampaignPlay, tell } from '../events.ts';
import { planetOf } from '../map/chart.ts';
import type { PlanetId } from '../map/star-map.ts';

/** STAR-72: the traveller learns where it leads, and the far end opens for anyone to see. */
function comeThrough(play: CampaignPlay, seat: SeatId, planet: PlanetId, place: number): PlanetId {
  const { wormholes } = play.state;
  const near = must(wormholes[planet]?.[place], 'wormhole');
  if (near.knownTo.includes(seat)) return near.exit;
  const knownTo = [...near.knownTo, seat];
  const twin = near.twin ?? wormholes[near.exit]?.length ?? 0;
  const seems = wormholes[near.exit]?.[twin]?.seems ?? planet;
  play.confide([], {
    type: 'wormhole-changed',
    planet,
    place,
    wormhole: { ...near, knownTo, twin },
  });
  play.confide([], {
    type: 'wormhole-changed',
    planet: near.exit,
    place: twin,
    wormhole: { exit: planet, seems, knownTo, twin: place },
  });
  return near.exit;
}

/** STAR-24. */
export function arrive(play: CampaignPlay, seat: SeatId): void {
  for (const { id, name, journey } of Object.values(realmOf(play.state, seat).ships)) {
    if (!journey || journey.arrives > play.state.turn) continue;
    const { from, to, wormhole } = journey;
    const planet =
      wormhole === undefined ? must(to, 'destination') : comeThrough(play, seat, from, wormhole);
    tell(play, seat, {
      type: 'ship-arrived',
      ship: id,
      name,
      planet,
      rule: wormhole === undefined ? 'STAR-24' : 'STAR-72',
    });
  }
}

/** STAR-65: one route every second turn. */
export function driftHulks(play: CampaignPlay): void {
  const { state } = play;
  if (state.hulks.length === 0) return;
  const hulks = state.hulks.map((hulk) => {
    const { name, routes } = planetOf(state, hulk.planet);
    const age = state.turn - hulk.since;
    const drifts = age > 0 && age % 2 === 0 && Object.keys(routes).length > 0;
    return drifts
      ? { ...hulk, planet: pick(play.dice, `drift from ${name}`, Object.keys(routes)) }
      : hulk;
  });
  play.confide([], { type: 'hulks-changed', hulks });
}
