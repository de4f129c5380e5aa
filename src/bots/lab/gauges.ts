import type { League } from '../../games/kill-team/league/league.ts';
import { settingsSchema as leagueSettings } from '../../games/kill-team/league/settings.ts';
import { tallies } from '../../games/kill-team/league/standings.ts';
import { type Campaign as MapCampaign, sectorOf } from '../../games/map-campaign/campaign.ts';
import { standingsOf as mapStandings } from '../../games/map-campaign/score.ts';
import { settingsSchema as mapSettings } from '../../games/map-campaign/settings.ts';
import { raceOf, type Campaign as StarCampaign } from '../../games/star-campaign/campaign.ts';
import { locationOf, planetOf } from '../../games/star-campaign/map/chart.ts';
import { settingsSchema as starSettings } from '../../games/star-campaign/settings.ts';
import { standingsOf as starStandings } from '../../games/star-campaign/standings.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { must } from '../../kernel/refusal.ts';
import type { Dials } from './dials.ts';
import { dialsFor } from './schema-dials.ts';

/** What the lab may change in an event, and what it reads off one. */
export interface Gauge<State = unknown> {
  settings: { shape: object };
  /** Only settings that tell on bots' play or on who wins. */
  dials: Dials;
  /** What a turn is called. */
  turn: string;
  /** The first is what the event is won on. */
  measures: string[];
  /** Each player's figure for each measure. */
  read(state: State): { seat: SeatId; figures: number[] }[];
  /** How a player began, by heading. */
  start(state: State, seat: SeatId): Record<string, string>;
}

const mapGauge: Gauge<MapCampaign> = {
  settings: mapSettings,
  dials: dialsFor(mapSettings, {
    turns: 'Turns',
    placement: 'Pins are placed',
    fortificationLevels: 'Levels of fortification',
    victoryMargin: 'Lead that wins a battle',
    sectorVp: 'Victory points for a sector',
    hiveVp: 'Victory points for a hive sector',
  }),
  turn: 'turn',
  measures: ['Victory points', 'Sectors held'],
  read: (campaign) =>
    mapStandings(campaign).map(({ seat, vp, sectors }) => ({ seat, figures: [vp, sectors] })),
  start(campaign, seat) {
    const { order, conquests } = campaign;
    const landing = must(
      conquests.find((conquest) => conquest.seat === seat),
      'landing',
    );
    const place = order.indexOf(seat);
    const { length: borders } = sectorOf(campaign, landing.sector).neighbours;
    return {
      Landing: place === 0 ? 'First' : place === order.length - 1 ? 'Last' : 'In between',
      'Landing zone': `${borders} neighbours`,
    };
  },
};

/** Starting planets are all worth the same, so it is what lies a route away that differs. */
function prospectsOf(campaign: StarCampaign, start: string): number {
  return Object.keys(planetOf(campaign, start).routes)
    .flatMap((planet) => planetOf(campaign, planet).locations)
    .reduce((sum, id) => sum + locationOf(campaign, id).value, 0);
}

const starGauge: Gauge<StarCampaign> = {
  settings: starSettings,
  dials: dialsFor(starSettings, {
    turns: 'Turns',
    limitFacilities: 'Limit the facilities at a location',
    catchUp: 'Catching up, in percent',
    fog: 'Fog of war',
    laserBesideSpaceport: 'Cost of a laser beside a spaceport',
    bombardmentCost: 'Cost of a bombardment',
    bombardmentStock: 'Bombardments in stock',
    hulkPoints: 'Points aboard a hulk',
  }),
  turn: 'turn',
  measures: ['Supply', 'Locations held'],
  read: (campaign) =>
    starStandings(campaign, true).map(({ seat, supply, locations }) => ({
      seat,
      figures: [supply, locations],
    })),
  start(campaign, seat) {
    const worths = campaign.starts.map((planet) => prospectsOf(campaign, planet));
    const own = must(worths[Object.keys(campaign.seats).indexOf(seat)], 'start');
    const isRicher = own * worths.length > worths.reduce((sum, worth) => sum + worth);
    return {
      Race: raceOf(campaign, seat).name,
      'Planets beside the start': isRicher ? 'Richer than average' : 'Average or poorer',
    };
  },
};

const leagueGauge: Gauge<League> = {
  settings: leagueSettings,
  dials: dialsFor(leagueSettings, { pairing: 'Pairing' }),
  turn: 'round',
  measures: ['Victory points'],
  read: (league) => tallies(league).map(({ seat, vp }) => ({ seat, figures: [vp] })),
  start({ rounds: [first], battles }, seat) {
    const played = first?.games.some((id) => battles[id]?.sides.includes(seat));
    return { 'First round': played ? 'Played' : first?.bye === seat ? 'Had the bye' : 'Missed it' };
  },
};

/** By the event's id. */
export const GAUGES: Record<string, Gauge> = {
  'map-campaign': mapGauge,
  'star-campaign': starGauge,
  'kill-team-league': leagueGauge,
};
