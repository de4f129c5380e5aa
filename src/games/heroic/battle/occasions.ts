import type { Combat } from '../../../battle/assault/combat.ts';
import { type Battle, bodyOf, unitOf } from '../../../battle/state/battle.ts';
import type { ModelId, UnitId } from '../../../battle/state/unit.ts';
import { type Hits, victimsOf } from '../../../battle/wounds/hits.ts';
import type { SpecialRuleId } from '../../../forces/vocabulary.ts';
import type { Frame } from '../../../kernel/frame.ts';
import type { Effect } from '../scenario/parts.ts';

/** HERO-14: the moments at which a secret ability first takes effect. */

type What =
  'shoot' | 'strike' | 'save' | 'leadership' | 'run' | 'charge' | 'assaulted' | 'roll-off';

export interface Occasion {
  what: What;
  models: ModelId[];
}

/** Ruling: any other rule is one that its player chooses to use, so they reveal it. */
const RULES: Partial<Record<SpecialRuleId, What[]>> = {
  'counter-attack': ['assaulted'],
  'defensive-grenades': ['assaulted'],
  'furious-charge': ['charge'],
  'assault-grenades': ['charge'],
  rage: ['charge'],
  'preferred-enemy': ['strike'],
  'hit-and-run': ['strike'],
  'krak-grenades': ['strike'],
  'melta-bombs': ['strike'],
  'eternal-warrior': ['save'],
  'feel-no-pain': ['save'],
  stealth: ['save'],
  swarms: ['save'],
  'vulnerable-to-blasts': ['save'],
  fearless: ['leadership'],
  stubborn: ['leadership'],
  'know-no-fear': ['leadership'],
  'mob-rule': ['leadership'],
  'night-vision': ['shoot'],
  'tank-hunters': ['shoot', 'strike'],
  fleet: ['run'],
};

const BONUSES = {
  bs: ['shoot'],
  strength: ['strike'],
  attacks: ['strike'],
  initiative: ['strike', 'roll-off'],
};

export function tellsIn(effect: Effect, what: What): boolean {
  switch (effect.effect) {
    case 'modifier':
    case 're-roll':
      return effect.roll === 'wound' ? what === 'shoot' || what === 'strike' : effect.roll === what;
    case 'bonus':
      return BONUSES[effect.to].includes(what);
    case 'special-rule':
      return RULES[effect.rule]?.includes(what) ?? false;
    default:
      return false;
  }
}

function of(battle: Battle, what: What, unit: UnitId): Occasion {
  return { what, models: bodyOf(battle, unitOf(battle, unit)).models.map(({ id }) => id) };
}

type Reading = { read(battle: Battle, locals: unknown): Occasion[] }['read'];

const byUnit =
  (what: What): Reading =>
  (battle, { unit }: { unit: UnitId }) => [of(battle, what, unit)];
const nerves: Reading = (battle, unit: UnitId) => [of(battle, 'leadership', unit)];

/** By procedure and step. */
const READINGS: Record<string, Record<string, Reading>> = {
  shoot: { declare: byUnit('shoot') },
  run: { roll: byUnit('run') },
  charge: {
    declare: (battle, { unit, target }: { unit: UnitId; target: UnitId }) => [
      of(battle, 'charge', unit),
      of(battle, 'assaulted', target),
    ],
  },
  combat: {
    engage: (battle, { sides }: Combat) => sides.map(({ unit }) => of(battle, 'strike', unit)),
  },
  wounding: {
    save: (battle, hits: Hits) => [
      { what: 'save', models: victimsOf(battle, hits)[1].map(({ id }) => id) },
    ],
  },
  'casualty-check': { act: nerves },
  regroup: { act: nerves },
  pinning: { act: byUnit('leadership') },
  'hold-or-break': { act: byUnit('leadership') },
  'stand-or-die': { act: byUnit('leadership') },
  challenge: {
    roll: (battle, { sentry, model }: { sentry: UnitId; model: ModelId }) => [
      of(battle, 'roll-off', sentry),
      { what: 'roll-off', models: [model] },
    ],
  },
};

/** Of the step that is about to be run. */
export function occasionsOf(battle: Battle, { procedure, step, locals }: Frame): Occasion[] {
  return READINGS[procedure]?.[step]?.(battle, locals) ?? [];
}
