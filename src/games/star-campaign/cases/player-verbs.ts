import { z } from 'zod';
import { reply, type Scene, type Verb, verb } from '../../../kernel/cases/dialect.ts';
import type { Action } from '../../../kernel/dispatch.ts';
import { accept } from '../../../kernel/input.ts';
import { about, battleVerbs } from '../../../season/cases/battle-verbs.ts';
import { clubVerbs } from '../../../season/cases/club-verbs.ts';
import { actingSeat, name, nothing, seatNamed, sideNamed } from '../../../season/cases/names.ts';
import { wallTime } from '../../../season/cases/position.ts';
import { type Fixture, teamsOf } from '../../../season/season.ts';
import type { Claim } from '../battles/battle.ts';
import type { Realm } from '../realm.ts';
import type { CampaignView } from '../view.ts';
import { describe } from './locations.ts';
import { battleNamed, isShip, locationId, named, packetFor, shipId, unitId } from './names.ts';
import { readOrders, vouchedFor, type WrittenOrders, writtenOrders } from './orders.ts';

type CampaignScene = Scene<CampaignView>;
type CampaignVerb = Verb<CampaignView>;

const writtenClaim = z.strictObject({
  /** Short for a score of 1, to everybody else's 0. */
  winner: name.optional(),
  scores: z.record(z.string(), z.number()).default({}),
  /** Facilities, as a location lists them. */
  ruined: z.string().default(''),
  story: z.string().optional(),
});

function claim(view: CampaignView, battle: Fixture, written: unknown): Claim {
  const { winner, scores, ruined, story } = accept(writtenClaim, written);
  const scored = Object.entries({ ...scores, ...(winner && { [winner]: 1 }) });
  const sides = teamsOf(battle).map((team) => [
    team[0],
    scored.find(([side]) => team.includes(sideNamed(view, battle, side)))?.[1] ?? 0,
  ]);
  const rubble = { name: battle.title, size: 'small', ground: 'ruin', value: 0 } as const;
  const { facilities } = describe(rubble, ruined, view.settings.facilities);
  return { scores: Object.fromEntries(sides), ruined: facilities, story };
}

function ownRealm(scene: CampaignScene): Realm {
  return packetFor(scene.view, actingSeat(scene)).realm;
}

function send(scene: CampaignScene, written: WrittenOrders, handedIn?: string): Action {
  const [view, seat] = [scene.view, actingSeat(scene)];
  const orders = vouchedFor(view, seat, readOrders(view, seat, written));
  return reply(scene, 'orders', { orders, handedIn });
}

/** `decision` is the start of its id. */
function decide(scene: CampaignScene, decision: string, answer: string | number): Action {
  const start = `decision:${scene.view.turn}:${actingSeat(scene)}:${decision}`;
  return reply(scene, 'decision', answer, ({ id }) => id.startsWith(start));
}

function parley(type: string): CampaignVerb {
  return verb(name, (scene, other) => ({
    type,
    seat: actingSeat(scene),
    other: seatNamed(scene.view, other),
  }));
}

const unitReturn = z.preprocess(
  (written) => (typeof written === 'number' ? { left: written } : written),
  z.strictObject({
    left: z.number(),
    wounds: z.number().optional(),
    fled: z.boolean().optional(),
    commended: z.string().optional(),
  }),
);

const decisionVerbs: Record<string, CampaignVerb> = {
  'raises a defence': verb(
    z.strictObject({ at: name, points: z.number() }),
    (scene, { at, points }) => decide(scene, `defence:${locationId(scene.view, at)}`, points),
  ),
  commits: verb(about({ bombardments: name }), (scene, { battle, bombardments }) =>
    decide(scene, `bombardment:${battleNamed(scene.view, battle).id}`, bombardments),
  ),
  'hunts the scouts at': verb(name, (scene, at) =>
    decide(scene, `hunt:${locationId(scene.view, at)}:`, 'yes'),
  ),
  'would fall back to': verb(name, (scene, to) =>
    decide(scene, 'retreat:', `to:${locationId(scene.view, to)}`),
  ),
  'takes on the veterans': verb(nothing, (scene) => decide(scene, 'veterans', 'yes')),
  'turns the veterans away': verb(nothing, (scene) => decide(scene, 'veterans', 'no')),
  'keeps the find': verb(name, (scene, find) => {
    const finds = ownRealm(scene).hoards[0]?.finds ?? [];
    return decide(scene, 'hoard:', finds.indexOf(named(finds, 'find on offer', find)));
  }),
  'gives the find to': verb(name, (scene, bearer) =>
    decide(scene, 'bearer:', isShip(bearer) ? shipId(bearer) : unitId(ownRealm(scene), bearer)),
  ),
};

export const playerVerbs: Record<string, CampaignVerb> = {
  ...clubVerbs,
  ...battleVerbs({ battleNamed, claim }),
  ...decisionVerbs,
  'plays as': verb(name, (scene, race) => ({
    type: 'choose-race',
    seat: actingSeat(scene),
    race: named(scene.view.settings.races, 'race', race).id,
  })),
  orders: verb(writtenOrders, send),
  holds: verb(nothing, (scene) => send(scene, [])),
  'enters orders': verb(
    z.strictObject({ 'handed in': wallTime, orders: writtenOrders }),
    (scene, slip) => send(scene, slip.orders, slip['handed in']),
  ),
  'orders without confirming': verb(writtenOrders, (scene, written) =>
    reply(scene, 'orders', { orders: readOrders(scene.view, actingSeat(scene), written) }),
  ),
  'allies with': parley('ally'),
  renounces: parley('renounce'),
  'counts casualties': verb(
    about({ units: z.record(z.string(), unitReturn) }),
    (scene, { battle, units }) => {
      const id = `casualties:${battleNamed(scene.view, battle).id}:${actingSeat(scene)}`;
      const returns = Object.entries(units).map(([unit, fate]) => ({
        unit: unitId(ownRealm(scene), unit),
        ...fate,
      }));
      return reply(scene, 'casualties', returns, (prompt) => prompt.id === id);
    },
  ),
  'takes command': verb(nothing, (scene) => reply(scene, 'command', { accept: true })),
  'declines command': verb(nothing, (scene) => reply(scene, 'command', { accept: false })),
  'is ready': verb(nothing, (scene) => reply(scene, 'ready', undefined)),
};
