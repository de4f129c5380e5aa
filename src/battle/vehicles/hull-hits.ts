import { counted } from '../../forces/checks/wording.ts';
import { must } from '../../kernel/refusal.ts';
import { has, modified, passes } from '../attacks/attack.ts';
import {
  armourAgainst,
  type Impact,
  rollPenetration,
  strengthAgainstArmour,
} from '../attacks/penetration.ts';
import type { Field } from '../field.ts';
import { procedure } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Model, Unit } from '../state/unit.ts';
import { againstModifiedSaves, coverOf, defenceOf } from '../wounds/defence.ts';
import { allocate, type Hits, type Lot, victimsOf } from '../wounds/hits.ts';
import { damageRoll } from './damage.ts';

export function armourOf(
  battle: Battle,
  model: Model,
  { facing = 'front' }: Pick<Lot, 'facing'>,
): number {
  const { type, profile } = kitOf(battle, model);
  // CORE-74: a building has one figure.
  return must(profile.armour, 'armour')[type === 'building' ? 'front' : facing];
}

/** CORE-63. */
export function hullCover(
  field: Field,
  unit: Unit,
  { attack, cover }: Lot,
): { save?: number; why: Modifier[] } {
  if (attack.melee || has(attack, 'no-cover') || has(attack, 'no-save')) return { why: [] };
  const { save, why } = coverOf(field, unit, cover);
  const [hull] = unit.models;
  if (!save || !hull) return { why };
  const { by = 0 } = defenceOf(field, unit, hull, attack);
  return { save: modified(againstModifiedSaves(field, attack, by), save, by), why };
}

/** CORE-62, from hits on vehicles to their damage rolls. */
export const hullHits = procedure<Hits & { impacts?: { lot: number; impact: Impact }[] }>(
  'hull-hits',
  {
    penetrate(referee, hits) {
      const [body, [model]] = victimsOf(referee.battle, hits);
      if (!model) return 'done';
      const impacts = hits.lots.flatMap((lot, at) => {
        const { attack, facing = 'front' } = lot;
        const armour = armourOf(referee.battle, model, lot);
        const { doubled, why } = defenceOf(referee, body, model, attack);
        const tray = new Tray(referee.dice);
        const rolled = Array.from({ length: lot.hits * (doubled ? 2 : 1) }, () =>
          rollPenetration(tray, attack, armour),
        );
        const count = (impact: Impact): number => rolled.filter((each) => each === impact).length;
        show(referee, tray, {
          unit: hits.by,
          what: `${lot.name} at Strength ${strengthAgainstArmour(attack)} against ${facing} armour ${armourAgainst(attack, armour)}`,
          result: `${count('glancing')} glancing, ${count('penetrating')} penetrating`,
          rule: 'CORE-62',
          why: [...(lot.why ?? []), ...why],
        });
        return rolled.filter((impact) => impact !== 'none').map((impact) => ({ lot: at, impact }));
      });
      return impacts.length > 0 ? { go: 'save', locals: { ...hits, impacts } } : 'done';
    },

    save(referee, hits) {
      const { impacts = [], lots, by } = hits;
      const [body, models] = victimsOf(referee.battle, hits);
      const names = impacts.map(({ lot, impact }) => `${lots[lot]?.name}, ${impact}`);
      const given = allocate(referee.battle, body, models, names);
      for (const [at, lot] of lots.entries()) {
        const landed = impacts.flatMap((each, place) =>
          each.lot === at ? [{ impact: each.impact, model: must(given[place], 'model') }] : [],
        );
        const { save: needed, why } = hullCover(referee, body, lot);
        const tray = new Tray(referee.dice);
        const twice = has(lot.attack, 'cover-again');
        const unsaved = landed.filter(
          () => !passes(tray, 'save', needed) || (twice && !passes(tray, 'save again', needed)),
        );
        if (tray.faces.length > 0) {
          const result = `${counted(unsaved.length, 'hit')} unsaved`;
          show(referee, tray, {
            unit: body.id,
            what: 'cover saves',
            needed,
            result,
            rule: 'CORE-63',
            why,
          });
        }
        referee.queue(
          ...unsaved.map((hit) => damageRoll({ ...hit, unit: body.id, attack: lot.attack, by })),
        );
      }
      return 'done';
    },
  },
);
