import type { Briefing, ExtraRule } from '../../../battle/briefing.ts';
import { totalPoints, unitTitle } from '../../../forces/units.ts';
import { SPECIAL_RULES } from '../../../forces/vocabulary.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Rule } from '../../../kernel/hooks.ts';
import { sayTeam } from '../../../season/outcome.ts';
import { nameOf } from '../../../season/season.ts';
import { plural } from '../../../season/words.ts';
import { allianceBetween } from '../alliances.ts';
import {
  abilitiesFor,
  areFriends,
  type Campaign,
  isStormy,
  raceOf,
  type Site,
  troopsOf,
} from '../campaign.ts';
import { standing } from '../facilities.ts';
import { type Army, isGuest } from '../realm.ts';
import { structureOf } from '../tables/facilities.ts';
import { fullStrength, honoursOf, type Troops } from '../troops.ts';
import { type Battle, defendersOf, type Field, fieldOf } from './battle.ts';
import { armiesIn } from './forces.ts';
import { missionOf, TERRAINS, tableFor } from './missions.ts';
import { defendingLeader } from './victory.ts';

/** A battle, as one of its sides reads of it. */
interface Scene {
  campaign: Campaign;
  battle: Battle;
  field: Field;
  site: Site | undefined;
  seat: SeatId;
  /** The reader's own, unless they command a neutral army. */
  troops: Troops | undefined;
  armies: Army[];
}

type Note = Omit<ExtraRule, 'rule'> & Partial<Pick<ExtraRule, 'rule'>>;
type BriefingRule = Rule<{ brief(scene: Scene): Note[] }>;

const facilities: BriefingRule = {
  id: 'STAR-45',
  brief({ campaign, site, battle }) {
    if (!site || battle.kind !== 'location') return [];
    const { controller } = site;
    const defenders = defendersOf(battle);
    const seat = defenders.find((each) => each === controller) ?? defendingLeader(battle);
    // Ruling: they work for their holder's friends, or for a neutral army.
    const isManned = seat in campaign.neutrals || areFriends(campaign, seat, controller);
    const idle =
      !isManned || [seat, controller].some((each) => each && raceOf(campaign, each).devours);
    return standing(campaign.settings, site.facilities).map(
      ({ facility: { id, name, table, duties, structure }, count }) => {
        const state = idle
          ? ' It lies idle.'
          : duties.includes('guards-the-sky')
            ? ` It is ${site.laserOn ? 'on' : 'off'}.`
            : '';
        return {
          seat,
          parameters: {
            facility: id,
            name,
            count,
            structure: structure ?? structureOf(id),
            idle: Number(idle),
          },
          title: count > 1 ? `${name} × ${count}` : name,
          text: table + state,
        };
      },
    );
  },
};

const devourers: BriefingRule = {
  id: 'STAR-53',
  brief: ({ campaign, troops, seat }) =>
    troops && raceOf(campaign, seat).devours
      ? [{ seat, title: 'No use for facilities', text: 'This army gains only cover from them.' }]
      : [],
};

const storm: BriefingRule = {
  id: 'STAR-71',
  brief: ({ campaign, site }) =>
    isStormy(campaign, site)
      ? [
          {
            title: 'Storm',
            text: 'Use night fighting. Bombardments and firestorms scatter an extra d6".',
          },
        ]
      : [],
};

const locationRule: BriefingRule = {
  id: 'STAR-39',
  brief: ({ site, seat }) =>
    site?.rule && site.knownTo.includes(seat)
      ? [{ seat, title: 'A rule of this place', text: site.rule }]
      : [],
};

const emergency: BriefingRule = {
  id: 'STAR-60',
  brief({ field: { emergency: raised } }) {
    if (!raised) return [];
    const text = `${raised.points} points, which need no HQ or Troops and buy no facilities. They disband afterwards.`;
    return [
      {
        seat: raised.seat,
        parameters: { points: raised.points },
        title: 'Emergency defence',
        text,
      },
    ];
  },
};

const bombardments: BriefingRule = {
  id: 'STAR-56',
  brief: ({ campaign, field }) =>
    Object.entries(field.bombardments).flatMap(([seat, kinds]) =>
      campaign.settings.bombardments.flatMap(({ id, strength, ap, type }) => {
        const count = kinds.filter((kind) => kind === id).length;
        const text = `S${strength}, AP${ap}, ${type}. After one successful reserves roll, fire one each game turn, on top of any that the army has. Each scatters the full 2d6", even on a hit.`;
        return count > 0
          ? {
              seat,
              parameters: { count, strength, ap, type },
              title: plural(count, 'bombardment'),
              text,
            }
          : [];
      }),
    ),
};

const ALLIES = {
  'battle-brothers': [
    'Battle Brothers',
    'They are friends for characters and powers, but share no transports.',
  ],
  convenience: [
    'Allies of Convenience',
    'Each treats the other as enemies that cannot be attacked.',
  ],
  desperate: [
    'Desperate Allies',
    'Each treats the other as enemies that cannot be attacked, and the allies never score or contest. A unit within 6" of them as its Movement phase starts loses its turn on a 1.',
  ],
} as const;

const allies: BriefingRule = {
  id: 'STAR-36',
  brief: ({ campaign, battle }) =>
    battle.teams.flatMap((team) =>
      team.flatMap((seat, place) =>
        team.slice(place + 1).map((other) => {
          const alliance = allianceBetween(campaign, seat, other) ?? 'desperate';
          const [name, text] = ALLIES[alliance];
          return {
            parameters: {
              alliance,
              one: battle.sides.indexOf(seat),
              other: battle.sides.indexOf(other),
            },
            title: `${nameOf(campaign, seat)} and ${nameOf(campaign, other)}: ${name}`,
            text,
          };
        }),
      ),
    ),
};

const melee: BriefingRule = {
  id: 'STAR-37',
  brief({ campaign, battle, field: { orderOfPlay } }) {
    if (!orderOfPlay) return [];
    const order = orderOfPlay.map((leader) =>
      battle.teams.findIndex((team) => team.includes(leader)),
    );
    const sides = order.map((side) => sayTeam(campaign, battle.teams[side] ?? []));
    return [
      {
        parameters: { order: order.join(' ') },
        title: 'Order of play',
        text: `${sides.join(', then ')}. Models fight in close combat only in the assault phase of a side that is part of that combat.`,
      },
    ];
  },
};

const mishaps: BriefingRule = {
  id: 'STAR-64',
  brief: ({ troops, armies, seat }) =>
    (troops?.realm.mishaps ?? [])
      .filter(({ army }) => armies.some(({ id }) => id === army))
      .map(({ army: _, ...mishap }) => ({ seat, ...mishap })),
};

const fixedUnits: BriefingRule = {
  id: 'STAR-15',
  brief: ({ troops, armies, seat }) =>
    armies
      .flatMap(({ units }) => units)
      .flatMap((unit) => {
        const record = troops?.realm.fixed[unit.id];
        if (!record) return [];
        const notes = [
          record.casualties > 0 &&
            `Fields ${fullStrength(unit) - record.casualties} of its ${fullStrength(unit)} models.`,
          record.wounds > 0 && `Has lost ${plural(record.wounds, 'wound')}.`,
        ].filter(Boolean);
        const parameters = { unit: unit.id, wounds: record.wounds };
        const title = unitTitle(unit);
        return notes.length > 0 ? { seat, parameters, title, text: notes.join(' ') } : [];
      }),
};

const guests: BriefingRule = {
  id: 'STAR-67',
  brief: ({ troops, armies, seat }) =>
    armies
      .flatMap(({ units }) => units)
      .filter(({ id }) => isGuest(troops?.realm.fixed[id]))
      .map((unit) => ({
        seat,
        parameters: { alliance: 'battle-brothers' },
        title: unitTitle(unit),
        text: 'Counts as Battle Brothers, so it shares no transports.',
      })),
};

const veterans: BriefingRule = {
  id: 'CORE-115',
  brief: ({ troops, armies, seat }) =>
    armies
      .flatMap(({ units }) => units)
      .flatMap((unit) =>
        (troops ? honoursOf(troops, unit) : []).map((ability) => ({
          seat,
          parameters: { unit: unitTitle(unit), ability },
          title: unitTitle(unit),
          text: `Has ${ability}.`,
        })),
      ),
};

const finds: BriefingRule = {
  id: 'STAR-62',
  brief: ({ troops, armies, seat }) =>
    (troops?.realm.items ?? []).flatMap(({ name, text, holder, bearer, ...item }) => {
      const { grants, invulnerable, power, effect } = item;
      const unit = armies.flatMap(({ units }) => units).find(({ id }) => id === holder);
      const shared =
        bearer === 'character'
          ? ' Its abilities extend to a unit that they join, or that joins them.'
          : '';
      return unit && bearer !== 'ship'
        ? {
            seat,
            parameters: {
              unit: unit.id,
              bearer,
              ...(grants && { grants }),
              ...(invulnerable && { invulnerable }),
              ...(power && { power }),
              ...(effect && { effect }),
            },
            title: `${unitTitle(unit)}: ${name.toLowerCase()}`,
            text: text + shared,
          }
        : [];
    }),
};

const secrets: BriefingRule = {
  id: 'STAR-6',
  brief: ({ campaign, troops, seat }) =>
    (troops ? abilitiesFor(campaign, seat) : []).flatMap(({ name, text, grants }) => [
      ...(text ? [{ seat, title: name, text }] : []),
      // What a table applies is there for all to see, so it goes without its name.
      ...(grants
        ? [
            {
              seat,
              parameters: { grants },
              title: 'The whole army',
              text: `Has ${SPECIAL_RULES[grants].name}.`,
            },
          ]
        : []),
    ]),
};

/** Ruling: since a find adds to it, it holds throughout this campaign. */
const denial: BriefingRule = {
  id: 'CORE-119',
  brief: () => [
    { title: 'Deny the Witch', text: 'A unit cancels an enemy power that is aimed at it on a 6.' },
  ],
};

const sittingOut: BriefingRule = {
  id: 'CLUB-30',
  brief: ({ field, armies, seat }) =>
    armies
      .flatMap(({ units }) => units)
      .flatMap((unit) => {
        const { rule } = field.checks?.[seat]?.find((out) => out.unit === unit.id) ?? {};
        const text = `It breaks ${rule} of this game's lists, so it takes no part and comes to no harm.`;
        return rule ? { seat, title: `${unitTitle(unit)} sits this one out`, text } : [];
      }),
};

const RULES = [
  sittingOut,
  storm,
  locationRule,
  melee,
  allies,
  emergency,
  bombardments,
  facilities,
  devourers,
  mishaps,
  fixedUnits,
  guests,
  veterans,
  finds,
  secrets,
  denial,
];

function terrainOf(
  { locations, settings }: Campaign,
  battle: Battle,
  { sizing }: Field,
): Briefing['terrain'] {
  // A skirmish's mission gives the size of its table.
  const sized = (size: string): string => (sizing?.skirmish ? 'As the mission says' : size);
  const location = locations[battle.location ?? ''];
  if (!location)
    return {
      id: 'ship',
      name: 'Corridors',
      table: `${sized(tableFor('small', false))}, laid out as the inside of a ship.`,
    };
  const { name, table } = TERRAINS[location.ground];
  return {
    id: location.ground,
    name,
    table: `${sized(tableFor(location.size, settings.largeTable))}. ${table} Terrain covers at most half the table.`,
  };
}

/** Ruling: each side learns the size of the others, but nothing of their lists. */
export function pointsOf(
  campaign: Campaign,
  battle: Battle,
  { neutralPoints = 0, emergency: raised }: Field,
  seat: SeatId,
): number {
  if (seat in campaign.neutrals) return neutralPoints;
  const units = armiesIn(campaign, battle, seat).flatMap((army) => army.units);
  return totalPoints({ units }) + (raised?.seat === seat ? raised.points : 0);
}

/** What one side is told. Its own units, finds, events and abilities are in nobody else's. */
export function briefingOf(campaign: Campaign, battle: Battle, seat: SeatId): Briefing {
  const field = fieldOf(campaign, battle);
  const scene: Scene = {
    ...{ campaign, battle, field, seat },
    site: campaign.sites[battle.location ?? ''],
    troops: seat in campaign.realms ? troopsOf(campaign, seat) : undefined,
    armies: armiesIn(campaign, battle, seat),
  };
  return {
    sides: battle.sides.map((side) => ({
      seat: side,
      role: defendersOf(battle).includes(side) ? 'defender' : 'attacker',
      points: pointsOf(campaign, battle, field, side),
    })),
    terrain: terrainOf(campaign, battle, field),
    mission: missionOf(field, battle.teams.length - 1),
    rules: RULES.flatMap(({ id, brief }) =>
      (brief?.(scene) ?? []).map((note) => ({ rule: id, ...note })),
    ),
  };
}
