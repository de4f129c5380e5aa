import type { ExtraRule } from '../../../battle/briefing.ts';
import type { Facts } from '../../../kernel/cases/facts.ts';
import type { Prompt } from '../../../kernel/prompt.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { resultWords, seasonFacts } from '../../../season/cases/facts.ts';
import { sideName } from '../../../season/cases/names.ts';
import { nameOf } from '../../../season/season.ts';
import { type Battle, battlesOfTurn, defendersOf } from '../battles/battle.ts';
import { holderOf, isStormy, NEUTRAL } from '../campaign.ts';
import type { KnownSite } from '../dossier.ts';
import { standing } from '../facilities.ts';
import { planetOf } from '../map/chart.ts';
import type { Location, Planet } from '../map/star-map.ts';
import type { Packet } from '../packet.ts';
import { armiesOf } from '../realm.ts';
import type { CampaignView } from '../view.ts';
import { battleName } from './names.ts';
import { campaignerFacts } from './player-facts.ts';

/** Stands for what the viewer cannot know. */
const UNKNOWN = 'unknown';

function packetsIn(view: CampaignView): Packet[] {
  return Object.values(view.packets);
}

function sorted(words: string[]): string[] {
  return [...new Set(words)].sort();
}

/** With no secrets kept, its briefing is what all its sides are told. */
function battleFacts(view: CampaignView, battle: Battle): Facts {
  const briefings = [
    ...packetsIn(view).flatMap(({ engagements }) => engagements[battle.id]?.briefing ?? []),
    ...[view.briefings[battle.id] ?? []].flat(),
  ];
  const [first] = briefings;
  const team = (seats: string[]): string =>
    seats.map((seat) => sideName(view, seat)).join(' with ');
  const say = ({ rule, title, text }: ExtraRule): string => `${rule} ${title}: ${text}`;
  return {
    attacker: battle.teams.slice(0, -1).map(team),
    defender: team(defendersOf(battle)),
    commander: view.neutrals[defendersOf(battle)[0] ?? '']?.commander?.name,
    status: battle.status,
    mission: first?.mission[0]?.title,
    table: first?.terrain.table,
    points: Object.fromEntries(
      first?.sides.map(({ seat, points }) => [sideName(view, seat), points]) ?? [],
    ),
    briefing: [
      ...new Set(briefings.flatMap(({ mission, rules }) => [...mission, ...rules].map(say))),
    ],
  };
}

function fightingAt(view: CampaignView, place: string): Facts {
  const isHere = (battle: Battle): boolean => battleName(view, battle) === place;
  const battle = battlesOfTurn(view).findLast(isHere);
  return {
    battle: battle && battleFacts(view, battle),
    results: Object.values(view.battles)
      .filter(isHere)
      .flatMap((each) => resultWords(view, each)),
  };
}

function siteSeen(view: CampaignView, id: string): Partial<KnownSite> {
  const site = view.secrets?.sites[id];
  if (site) return { ...site, holder: holderOf(site) };
  const [packet] = packetsIn(view);
  const holder = view.holders ? (view.holders[id] ?? null) : packet?.realm.seen[id];
  return packet?.sites[id] ?? { holder };
}

function locationFacts(view: CampaignView, { id, name, size, value }: Location): Facts {
  const { holder, facilities, stored, laserOn, rule, storm } = siteSeen(view, id);
  const armies = packetsIn(view).flatMap(({ realm, sightings }) => [
    ...armiesOf(realm).map((army) => ({ ...army, ...army.at, seat: realm.seat })),
    ...(view.secrets ? [] : sightings.armies),
  ]);
  return {
    ...{ size, value, rule, ...fightingAt(view, name) },
    controller:
      holder === undefined
        ? UNKNOWN
        : holder && (holder === NEUTRAL ? holder : nameOf(view, holder)),
    facilities: facilities
      ? standing(view.settings, facilities).map(
          ({ facility, count }) => `${count > 1 ? `${count} ` : ''}${facility.name.toLowerCase()}`,
        )
      : UNKNOWN,
    stored: stored ?? UNKNOWN,
    laser: laserOn === undefined ? UNKNOWN : laserOn ? 'on' : 'off',
    storm: isStormy(view, { storm }),
    armies: sorted(
      armies.flatMap((army) =>
        army.location === id ? `${nameOf(view, army.seat)}'s ${army.name}` : [],
      ),
    ),
  };
}

function planetFacts(view: CampaignView, { id }: Planet): Facts {
  const { secrets } = view;
  const sky = packetsIn(view)[0]?.skies[id];
  const ships = packetsIn(view).flatMap(({ realm, sightings }) => [
    ...Object.values(realm.ships).map((ship) => ({ ...ship, seat: realm.seat })),
    ...(secrets ? [] : sightings.ships),
  ]);
  return {
    ships: ships.flatMap(({ seat, planet }) => (planet === id ? nameOf(view, seat) : [])).sort(),
    hulk: secrets ? secrets.hulks.some(({ planet }) => planet === id) : (sky?.hulk ?? UNKNOWN),
    wormholes: ((secrets ? secrets.wormholes[id] : sky?.wormholes) ?? []).map(({ seems, exit }) =>
      exit ? `to ${planetOf(view, exit).name}` : `seemingly to ${planetOf(view, seems).name}`,
    ),
  };
}

/** Players, planets and locations stand by name beside the facts of the whole campaign. */
export function campaignFacts(view: CampaignView, prompts: Prompt[]): Facts {
  const leaders = view.standings.filter(({ place }) => place === 1);
  const facts: Facts = {
    ...seasonFacts(view, prompts),
    phase: view.phase,
    initiative: view.secrets?.initiative.map((seat) => nameOf(view, seat)) ?? UNKNOWN,
    battles: battlesOfTurn(view).map((battle) => battleName(view, battle)),
    standings: view.standings.map(({ seat, supply }) => `${nameOf(view, seat)} ${supply}`),
    winners: view.phase === 'over' ? leaders.map(({ seat }) => nameOf(view, seat)) : [],
  };
  function add(name: string, own: Facts): void {
    if (Object.hasOwn(facts, name)) refuse('bad-case', `Two things are called "${name}".`);
    facts[name] = own;
  }
  const afloat = Object.values(view.battles).filter(({ location }) => !location);
  for (const name of sorted(afloat.map((battle) => battleName(view, battle))))
    add(name, fightingAt(view, name));
  for (const planet of Object.values(view.planets)) add(planet.name, planetFacts(view, planet));
  for (const location of Object.values(view.locations))
    add(location.name, locationFacts(view, location));
  for (const seat of Object.values(view.seats))
    add(seat.name, campaignerFacts(view, prompts, seat));
  return facts;
}
