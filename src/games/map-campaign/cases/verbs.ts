import { z } from 'zod';
import { some } from '../../../kernel/cases/case-file.ts';
import { reply, type Verb, verb } from '../../../kernel/cases/dialect.ts';
import { accept } from '../../../kernel/input.ts';
import { about, battleVerbs, writtenUnits } from '../../../season/cases/battle-verbs.ts';
import { clubVerbs, forOwnSeat, plainly, toPlayer } from '../../../season/cases/club-verbs.ts';
import { asSide, name, nothing, seatNamed, sideNamed } from '../../../season/cases/names.ts';
import type { Fixture } from '../../../season/season.ts';
import { type Claim, sectorOf } from '../campaign.ts';
import type { CampaignView } from '../view.ts';
import { battleNamed, sectorId } from './names.ts';
import { writtenDetails } from './position.ts';

type CampaignVerb = Verb<CampaignView>;

const because = z.string().optional();

const writtenClaim = z.strictObject({
  /** A name alone says that only that side is on it, and in strength. */
  objective: z
    .preprocess(
      (written) => (typeof written === 'string' ? { [written]: 'strong' } : written),
      z.record(z.string(), z.enum(['none', 'weak', 'strong'])),
    )
    .default({}),
  points: z.record(z.string(), z.number()).default({}),
  units: z.record(z.string(), writtenUnits).default({}),
  size: z.number().optional(),
  winner: z.string().optional(),
});

function claim(view: CampaignView, battle: Fixture, written: unknown): Claim {
  const { objective, points, units, size, winner } = accept(writtenClaim, written);
  const sides: Claim['sides'] = {};
  for (const seat of battle.sides) sides[seat] = { objective: 'none', points: 0 };
  for (const side of Object.keys({ ...objective, ...points, ...units })) {
    sides[sideNamed(view, battle, side)] = {
      objective: objective[side] ?? 'none',
      points: points[side] ?? 0,
      units: units[side],
    };
  }
  return { size, sides, victor: winner ? sideNamed(view, battle, winner) : null };
}

function order(type: string): CampaignVerb {
  return verb(name, (scene, sector) =>
    reply(scene, 'order', { type, sector: sectorId(scene.view, sector) }),
  );
}

const playerVerbs: Record<string, CampaignVerb> = {
  lands: verb(name, (scene, sector) =>
    reply(scene, 'landing', { sector: sectorId(scene.view, sector) }),
  ),
  pins: order('pin'),
  fortifies: order('fortify'),
  passes: verb(nothing, (scene) => reply(scene, 'order', { type: 'pass' })),
  'takes back the order': forOwnSeat({ type: 'withdraw-order' }),
  proposes: verb(about({ size: z.number() }), (scene, { battle, size }) => ({
    ...asSide('propose-size', scene, battleNamed(scene.view, battle)),
    points: size,
  })),
  bombards: verb(
    about({ units: some(name).default([]), obstacles: some(name).default([]) }),
    (scene, { battle, units, obstacles }) => ({
      ...asSide('roll-bombardment', scene, battleNamed(scene.view, battle)),
      targets: [
        ...units.map((target) => ({ name: target })),
        ...obstacles.map((target) => ({ name: target, obstacle: true })),
      ],
    }),
  ),
  teleports: verb(about({ unit: name, models: z.number() }), (scene, { battle, ...unit }) => ({
    ...asSide('roll-teleport', scene, battleNamed(scene.view, battle)),
    ...unit,
  })),
};

const organiserVerbs: Record<string, CampaignVerb> = {
  'marks as always attacking': toPlayer({ type: 'set-always-attacking', attacks: true }),
  'changes the settings': verb(z.looseObject({}), ({ view }, changes) => ({
    type: 'set-up',
    settings: { ...view.settings, ...changes },
  })),
  edits: verb(writtenDetails.extend({ sector: name }), ({ view }, { sector, ...changes }) => {
    const edited = sectorOf(view, sectorId(view, sector));
    return { type: 'edit-sector', sector: edited.id, details: { ...edited, ...changes } };
  }),
  gives: verb(z.strictObject({ sector: name, to: name, because }), ({ view }, gift) => ({
    type: 'set-controller',
    sector: sectorId(view, gift.sector),
    controller: gift.to === 'none' ? null : seatNamed(view, gift.to),
    reason: gift.because,
  })),
  awards: verb(z.strictObject({ vp: z.number(), to: name, because }), ({ view }, award) => ({
    type: 'adjust-score',
    seat: seatNamed(view, award.to),
    by: award.vp,
    reason: award.because,
  })),
  waives: verb(about({ rule: name, player: name }), ({ view }, { battle, rule, player }) => {
    const { id } = battleNamed(view, battle);
    const { list = 'none', verdict } = view.brought[id]?.[seatNamed(view, player)] ?? {};
    const violation = verdict?.violations.find((found) => found.rule === rule);
    return { type: 'waive', list, battle: id, key: violation?.key ?? rule };
  }),
  'ends the campaign': plainly({ type: 'end-campaign' }),
};

export const campaignVerbs: Record<string, CampaignVerb> = {
  ...clubVerbs,
  ...battleVerbs({ battleNamed, claim }),
  ...playerVerbs,
  ...organiserVerbs,
};
