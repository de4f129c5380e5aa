import { z } from 'zod';
import { key } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { seatOf } from '../../../season/season.ts';
import { siteOf } from '../campaign.ts';
import { changeSite } from '../events.ts';
import { locationOf, planetOf } from '../map/chart.ts';
import {
  locationSchema,
  planetDetailsSchema,
  secretsSchema,
  supplyPoints,
} from '../map/star-map.ts';
import { handOver, leaveStanding } from '../turn/control.ts';
import { amending } from './amending.ts';

export const mapCommands = {
  /** Whatever is left out stays as it is. `details` replaces all that the map editor sets. */
  'amend-location': amending(
    {
      location: key,
      details: locationSchema.omit({ id: true }).extend(secretsSchema.shape).optional(),
      controller: key.nullable().optional(),
      stored: supplyPoints.optional(),
      storm: z.boolean().optional(),
    },
    (play, { location: id, details, controller, stored, storm }) => {
      const { state } = play;
      const site = siteOf(state, id);
      const before = site.controller;
      const holder = controller === undefined ? before : controller && seatOf(state, controller).id;
      const contest = state.battles[state.contests[id] ?? ''];
      const {
        rule = '',
        discovery = false,
        neutral = null,
        facilities = {},
        ...seen
      } = details ?? {};
      const unknown = Object.keys(facilities).find(
        (kind) => !state.settings.facilities.some((row) => row.id === kind),
      );
      if (unknown) refuse('no-such-facility', `There is no facility "${unknown}".`, 'STAR-44');
      if (holder && neutral)
        refuse('held', 'A location cannot have both a holder and a neutral army.', 'STAR-7');
      const changesHands =
        holder !== before || (details && Boolean(neutral) !== Boolean(site.neutral));
      if (changesHands && contest && state.phase === 'battles')
        refuse(
          'contested',
          `Rule on ${contest.title} instead, or wait for the turn to end.`,
          'CLUB-9',
        );

      const { planet, razed } = locationOf(state, id);
      const location = {
        ...locationOf(state, id),
        ...(details && { moon: undefined, gate: undefined }),
        ...seen,
        planet,
        razed,
      };
      if (JSON.stringify(location) !== JSON.stringify(locationOf(state, id)))
        play.announce({ type: 'location-changed', location, rule: 'CLUB-9' });
      if (holder !== before) handOver(play, id, holder, 'CLUB-9');
      if (details) leaveStanding(play, id, facilities, { rule: 'CLUB-9' });
      const changes = {
        ...(details && { rule, discovery, neutral }),
        ...(stored !== undefined && { stored }),
        ...(storm !== undefined && {
          storm: storm ? state.turn - Number(state.phase !== 'battles') : null,
        }),
      };
      changeSite(play, id, changes, { rule: 'CLUB-9' });
      return { what: location.name, told: [before, holder] };
    },
  ),

  'amend-planet': amending(
    { planet: key, details: planetDetailsSchema },
    (play, { planet, details }) => {
      play.announce({ type: 'planet-changed', planet: planetOf(play.state, planet).id, details });
      return { what: details.name, told: [] };
    },
  ),

  /** STAR-24. At no turns, the route is closed. */
  'set-route': amending(
    { from: key, to: key, turns: z.int().min(0).max(20) },
    (play, { from, to, turns }) => {
      const [one, other] = [planetOf(play.state, from), planetOf(play.state, to)];
      if (one === other) refuse('bad-route', 'A route joins two planets.', 'STAR-24');
      play.announce({ type: 'route-changed', route: { from, to, turns } });
      return { what: `the route from ${one.name} to ${other.name}`, told: [] };
    },
  ),

  /** STAR-65. */
  'set-hulk': amending({ planet: key, present: z.boolean() }, (play, { planet, present }) => {
    const { name } = planetOf(play.state, planet);
    const others = play.state.hulks.filter((hulk) => hulk.planet !== planet);
    play.confide([], {
      type: 'hulks-changed',
      hulks: present ? [...others, { planet, since: play.state.turn }] : others,
    });
    return { what: `the space hulk at ${name}`, told: [] };
  }),

  /** STAR-72: changes a wormhole's exit, or opens one in the next place at the planet. */
  'set-wormhole': amending(
    { planet: key, place: z.int().min(0), exit: key },
    (play, { planet, place, exit }) => {
      const here = play.state.wormholes[planet] ?? [];
      const { name } = planetOf(play.state, planet);
      const wormhole = here[place] ?? { seems: exit, knownTo: [] };
      if (planetOf(play.state, exit).id === planet)
        refuse('bad-exit', 'A wormhole leads to another planet.', 'STAR-72');
      if (place > here.length) refuse('no-wormhole', 'No such wormhole opens there.', 'STAR-72');
      if (wormhole.knownTo.length > 0)
        refuse('travelled', 'A ship has been through, so its exit is settled.', 'STAR-72');
      play.confide([], {
        type: 'wormhole-changed',
        planet,
        place,
        wormhole: { ...wormhole, exit },
      });
      return { what: `the wormhole at ${name}`, told: [] };
    },
  ),
};
