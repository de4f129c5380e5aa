import { z } from 'zod';
import { some } from '../../../kernel/cases/case-file.ts';
import type { Opening, Stage } from '../../../kernel/cases/dialect.ts';
import { accept } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { instantOf } from '../../../season/calendar.ts';
import { name, seatNamed } from '../../../season/cases/names.ts';
import { passTurns, playUpTo, seasonPosition } from '../../../season/cases/position.ts';
import type { StarMap } from '../map/star-map.ts';
import type { Settings } from '../settings.ts';
import type { CampaignView } from '../view.ts';
import { deploy, raiseArmies, writtenPlayer } from './forces.ts';
import { describe, type WrittenLocation } from './locations.ts';
import { idOf, named } from './names.ts';
import { settingsWith } from './settings.ts';

const SPACING = 200;
const PLAIN = { size: 'medium', ground: 'city', value: 100 } as const;

const description = name.nullable().transform((text) => text ?? '');

/** Any other key is a location. */
const writtenPlanet = z
  .object({
    bonus: z.number().default(0),
    routes: z.union([z.record(z.string(), z.number()), some(name)]).default([]),
  })
  .catchall(description);

const positionSchema = seasonPosition.extend({
  turn: seasonPosition.shape.turn.unwrap().default(3),
  planets: z.record(z.string(), writtenPlanet, 'needs names, each with its locations'),
  /** More to say of some locations, so that cases can share their planets. */
  locations: z.record(z.string(), description).default({}),
  players: z.record(z.string(), writtenPlayer, 'needs names, each with its forces'),
});

type Position = z.infer<typeof positionSchema>;
type Placed = WrittenLocation & { planet: string };

function locationsOf({ planets, locations }: Position, { facilities }: Settings): Placed[] {
  const all = Object.entries(planets).flatMap(([planet, { bonus: _, routes: __, ...own }]) =>
    Object.entries(own).map(([place, text]) => ({
      ...describe({ name: place, ...PLAIN }, `${text}, ${locations[place] ?? ''}`, facilities),
      planet,
    })),
  );
  for (const place of Object.keys(locations)) named(all, 'location', place);
  return all;
}

/** Planets stand in a row. Players join in order, so their seats are known beforehand. */
function mapOf({ planets, players }: Position, locations: Placed[]): StarMap {
  const seatOf = (player: string): string => `p${Object.keys(players).indexOf(player) + 1}`;
  const charted = Object.entries(planets).map(([planet, { bonus }], place) => ({
    ...{ id: idOf(planet), name: planet, bonus, x: SPACING * (place + 1), y: SPACING },
    locations: locations
      .filter((location) => location.planet === planet)
      .map(
        ({
          name: place,
          size,
          ground,
          value,
          moon,
          gate,
          rule,
          discovery,
          facilities,
          neutral,
        }) => ({
          ...{
            id: idOf(place),
            name: place,
            size,
            ground,
            value,
            moon,
            gate,
            rule,
            discovery,
            facilities,
          },
          neutral: neutral && {
            ...neutral,
            commander: neutral.commander && seatOf(neutral.commander),
          },
        }),
      ),
  }));
  const routes = Object.entries(planets).flatMap(([from, planet]) =>
    (Array.isArray(planet.routes)
      ? planet.routes.map((to) => [to, 1] as const)
      : Object.entries(planet.routes)
    ).map(([to, turns]) => ({ from: idOf(from), to: named(charted, 'planet', to).id, turns })),
  );
  const starts = Object.values(players).map(({ flagship, at }) => {
    const planet = flagship ?? locations.find((location) => location.name === at)?.planet;
    return named(charted, 'planet', planet ?? charted[0]?.name ?? '').id;
  });
  const size = { width: SPACING * (charted.length + 1), height: SPACING * 2 };
  return { name: 'A case', ...size, planets: charted, routes, starts };
}

function handOut(stage: Stage<CampaignView>, locations: Placed[]): void {
  const view = stage.view();
  for (const { name: place, holder, stored } of locations.filter(
    (each) => each.holder || each.stored,
  )) {
    const controller = holder && seatNamed(view, holder);
    stage.run({ type: 'amend-location', location: idOf(place), controller, stored });
  }
}

function introduce(stage: Stage<CampaignView>, players: Position['players']): void {
  const view = stage.view();
  for (const [player, { race }] of Object.entries(players)) {
    const chosen = race && named(view.settings.races, 'race', race).id;
    if (chosen)
      stage.run({ type: 'choose-race', seat: seatNamed(view, player), race: chosen }, player);
  }
}

/**
 * Locations are handed out in turn 1, so that their spaceports grant ships. Armies are raised in
 * the turn before the position's, and put in their places as it opens.
 */
function play(stage: Stage<CampaignView>, { players, turn }: Position, locations: Placed[]): void {
  playUpTo(stage, Object.keys(players), Math.min(turn, 1));
  introduce(stage, players);
  if (turn === 0) return;
  handOut(stage, locations);
  if (turn > 1) {
    passTurns(stage, turn - 1);
    raiseArmies(stage, players);
    passTurns(stage, turn);
  }
  deploy(stage, players);
  for (const { name: place, storm } of locations) {
    if (storm) stage.run({ type: 'amend-location', location: idOf(place), storm });
  }
}

export function openPosition(written: unknown): Opening<CampaignView> {
  const position = accept(positionSchema, written);
  const { zone, schedule, now, players, turn } = position;
  if (turn < 2 && Object.values(players).some(({ at, units, armies }) => at ?? units ?? armies)) {
    refuse('bad-case', 'Nobody has an army before turn 2. Raise it with an order.');
  }
  const settings = settingsWith(position.settings);
  const locations = locationsOf(position, settings);
  // The turns that lead up to the position wait for no review, list check or deadline.
  const unchecked = { ...settings, review: false, lists: 'none' };
  return {
    setup: { title: 'A case', settings: unchecked, zone, map: mapOf(position, locations) },
    now: instantOf(now, zone),
    play(stage) {
      play(stage, position, locations);
      stage.run({ type: 'set-up', settings });
      if (schedule) stage.run({ type: 'set-schedule', zone, schedule });
    },
  };
}
