import { counted } from '../../forces/checks/wording.ts';
import type { Dice } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { type Attack, has, modified, passes } from '../attacks/attack.ts';
import {
  armourAgainst,
  type Impact,
  rollPenetration,
  strengthAgainstArmour,
} from '../attacks/penetration.ts';
import type { Field, Referee } from '../field.ts';
import { procedure } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { type Battle, kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Model, Unit } from '../state/unit.ts';
import { againstModifiedSaves, coverOf, defenceOf } from '../wounds/defence.ts';
import { allocate, type Hits, type Lot, victimsOf } from '../wounds/hits.ts';
import { type Breach, damageRolls } from './damage.ts';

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

export function getsPastCover(dice: Dice, attack: Attack, save: number | undefined): boolean {
  if (!passes(dice, 'save', save)) return true;
  return has(attack, 'cover-again') && !passes(dice, 'save again', save);
}

/** CORE-62: the glancing and penetrating hits of one lot. */
function rollImpacts(referee: Referee, { by }: Hits, body: Unit, model: Model, lot: Lot): Impact[] {
  const { name, attack, facing = 'front' } = lot;
  const armour = armourOf(referee.battle, model, lot);
  const { doubled, why } = defenceOf(referee, body, model, attack);
  const tray = new Tray(referee.dice);
  const rolled = Array.from({ length: lot.hits * (doubled ? 2 : 1) }, () =>
    rollPenetration(tray, attack, armour),
  );
  const count = (impact: Impact): number => rolled.filter((each) => each === impact).length;
  show(referee, tray, {
    unit: by,
    what: `${name} at Strength ${strengthAgainstArmour(attack)} against ${facing} armour ${armourAgainst(attack, armour)}`,
    result: `${count('glancing')} glancing, ${count('penetrating')} penetrating`,
    rule: 'CORE-62',
    why: [...(lot.why ?? []), ...why],
  });
  return rolled.filter((impact) => impact !== 'none');
}

/** CORE-63: those of one lot that cover does not stop. */
function rollCover(referee: Referee, body: Unit, lot: Lot, landed: Breach[]): Breach[] {
  const { save: needed, why } = hullCover(referee, body, lot);
  if (needed === undefined || landed.length === 0) return landed;
  const tray = new Tray(referee.dice);
  const unsaved = landed.filter(() => getsPastCover(tray, lot.attack, needed));
  const result = `${counted(unsaved.length, 'hit')} unsaved`;
  show(referee, tray, { unit: body.id, what: 'cover saves', needed, result, rule: 'CORE-63', why });
  return unsaved;
}

function worstOf<Hit extends { impact: Impact }>(hits: Hit[], most = Infinity): Hit[] {
  if (hits.length <= most) return hits;
  const rank = ({ impact }: Hit): number => Number(impact === 'glancing');
  return hits.toSorted((one, other) => rank(one) - rank(other)).slice(0, most);
}

/** Each glancing or penetrating hit, by its lot's place. */
type HullHits = Hits & { impacts?: { lot: number; impact: Impact }[] };

/** CORE-62, from hits on vehicles to their damage rolls. */
export const hullHits = procedure<HullHits>('hull-hits', {
  penetrate(referee, hits) {
    const [body, [model]] = victimsOf(referee.battle, hits);
    if (!model) return 'done';
    const impacts = hits.lots.flatMap((lot, at) =>
      rollImpacts(referee, hits, body, model, lot).map((impact) => ({ lot: at, impact })),
    );
    const kept = worstOf(impacts, hits.most);
    return kept.length > 0 ? { go: 'save', locals: { ...hits, impacts: kept } } : 'done';
  },

  save(referee, hits) {
    const { impacts = [], lots, by } = hits;
    const [body, models] = victimsOf(referee.battle, hits);
    if (models.length === 0) return 'done';
    const names = impacts.map(({ lot, impact }) => `${lots[lot]?.name}, ${impact}`);
    const given = allocate(referee.battle, body, models, names);
    const breaches = lots.flatMap((lot, at) => {
      const landed = impacts.flatMap(({ lot: from, impact }, place) =>
        from === at ? [{ impact, attack: lot.attack, model: must(given[place], 'model') }] : [],
      );
      return rollCover(referee, body, lot, landed);
    });
    if (breaches.length > 0) referee.queue(damageRolls({ unit: body.id, by, breaches }));
    return 'done';
  },
});
