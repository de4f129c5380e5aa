import { z } from 'zod';
import { possessive } from '../../forces/checks/wording.ts';
import type { Person } from '../../kernel/audience.ts';
import { accept, key } from '../../kernel/input.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Mission } from '../field.ts';
import type { Registry } from '../rulebook.ts';
import type { Seat, Side, Table } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Edge } from '../state/places.ts';
import { generateTerrain } from '../terrain/generate.ts';
import { withBlanks } from './blanks.ts';
import { neutralBuildings } from './buildings.ts';
import { checksOf } from './list-checks.ts';
import { type Army, muster, withoutBanned } from './muster.ts';
import { botName, distinctName, OPEN_SEAT, seatAt } from './seats.ts';
import { battleSetupSchema, type ParsedSetup, themeSchema } from './setup.ts';
import { requirePlayable } from './terrain.ts';
import { coverageOf, requireSound } from './variants.ts';

export { battleSetupSchema, type ParsedSetup } from './setup.ts';

export type Founding = Extract<BattleEvent, { type: 'battle-founded' }>;

const missionSchema = z.object({ mission: key });

/** Until deployment says otherwise. */
const FIRST_EDGES: Edge[] = ['bottom', 'top', 'left', 'right'];

function missionFor(registry: Registry, setup: ParsedSetup): Mission {
  const mission =
    registry.missions[setup.mission] ??
    refuse('unknown-mission', `There is no mission called "${setup.mission}".`);
  const { name, rule, sides, deployments = {} } = mission;
  if (setup.sides.length < sides.least || setup.sides.length > sides.most) {
    const range = sides.least === sides.most ? sides.most : `${sides.least} to ${sides.most}`;
    refuse('wrong-sides', `${name} is for ${range} sides, not ${setup.sides.length}.`, rule);
  }
  if (setup.deployment && !deployments[setup.deployment]) {
    refuse('unknown-deployment', `${name} has no deployment called "${setup.deployment}".`, rule);
  }
  if (setup.variant) {
    requireSound(registry, setup.variant);
    if (setup.variant.of !== mission.lists)
      refuse(
        'bad-input',
        `${setup.variant.name} is a variant of other rules than ${possessive(name)}.`,
      );
  }
  return mission;
}

function tableOf({ table: wanted, variant }: ParsedSetup, mission: Mission): Table {
  const { width = mission.table.width, depth = mission.table.depth } = wanted;
  const { coverage = coverageOf(mission, variant) } = wanted;
  const { real, seed = 0, theme = must(themeSchema.options[0], 'theme') } = wanted;
  const bare = real || coverage === 0;
  const terrain =
    wanted.terrain ?? (bare ? [] : generateTerrain({ width, depth, coverage, theme, seed }));
  return { width, depth, real, theme, terrain };
}

function company(
  setup: ParsedSetup,
  founder: Person,
): { sides: Side[]; seats: Seat[]; armies: Army[] } {
  const seats: Seat[] = [];
  const sides: Side[] = [];
  const armies: Army[] = [];
  const { tracked } = setup;
  setup.sides.forEach(({ name, list, seats: places }, side) => {
    const first = seats.length;
    if (list) armies.push({ side, list, tracked });
    for (const { bot, ...place } of places) {
      const id = seatAt(seats.length);
      const usual = place.founder ? founder.name : bot ? botName(bot) : OPEN_SEAT;
      const person = place.founder ? founder.id : null;
      const name = distinctName(place.name ?? usual, seats);
      seats.push({ id, name, side, person, ...(bot && { bot }), asks: [] });
      if (place.list) armies.push({ side, seat: id, list: place.list, tracked });
    }
    const army = armies.find((each) => each.side === side)?.list.army;
    sides.push({
      id: side,
      name: distinctName(name ?? must(seats[first], 'seat').name, sides),
      ...(army && { army }),
      edge: must(FIRST_EDGES[side % FIRST_EDGES.length], 'edge'),
    });
  });
  return { sides, seats, armies };
}

/** The first event of a battle, from a set-up that has been parsed already. */
export function termsOf(
  registry: Registry,
  setup: ParsedSetup,
  founder: Person,
  demo: boolean,
): Founding {
  const { mission, deployment, extraRules, pointsLimit, variant, settings, table } = setup;
  const rules = missionFor(registry, setup);
  const { sides, seats, armies } = company(setup, founder);
  if (table.buildings > 0) armies.push({ side: null, list: neutralBuildings(table.buildings) });
  if (!table.real && setup.sides.some(({ blanks }) => blanks)) {
    refuse('not-real', 'Only at a real table can a side do without a list.', 'CLUB-13');
  }
  const stray = extraRules.find(({ seat }) => seat && !seats.some(({ id }) => id === seat));
  if (stray) refuse('bad-input', `${stray.title} is for seat ${stray.seat}, and there is none.`);
  return {
    type: 'battle-founded',
    title: setup.title ?? `${possessive(founder.name)} battle`,
    demo,
    founder: { id: founder.id, name: founder.name },
    mission,
    ...(deployment && { deployment }),
    extraRules,
    ...(pointsLimit && { pointsLimit }),
    ...(variant && { variant }),
    ...(setup.checkLists && { checks: checksOf(registry, setup, armies) }),
    settings,
    sides,
    seats,
    forces: withBlanks(withoutBanned(muster(armies), rules.bans), setup.sides),
    table: tableOf(setup, rules),
  };
}

/** Checks what a user sent, and freezes it in the first event. */
export function foundBattle(
  registry: Registry,
  input: unknown,
  founder: Person,
  demo: boolean,
): BattleEvent {
  const own = registry.missions[missionSchema.safeParse(input).data?.mission ?? '']?.found;
  if (own) return own(input, founder, demo);
  const setup = accept(battleSetupSchema, input);
  const terms = termsOf(registry, setup, founder, demo);
  if (setup.table.terrain?.length) requirePlayable(terms.table);
  return terms;
}
