import { counted } from '../../forces/checks/wording.ts';
import { d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { rollHits } from '../attacks/attempts.ts';
import { neededToShoot, rerollsMisses } from '../attacks/to-hit.ts';
import type { Referee } from '../field.ts';
import { mark } from '../marks.ts';
import { procedure } from '../procedure.ts';
import { rollFigure, show, Tray } from '../rolls.ts';
import { unitOf } from '../state/battle.ts';
import type { Circle } from '../state/places.ts';
import type { ModelId, Unit, UnitId } from '../state/unit.ts';
import { anyHas } from '../units.ts';
import { suffer, woundsFrom } from '../wounds/hits.ts';
import {
  type Blast,
  type Fall,
  followOn,
  type Landed,
  landedUnder,
  lotsOn,
  scatter,
} from './blast.ts';
import { gunnersOf, type Wish } from './gunners.ts';
import { isDark, rollSight } from './night.ts';
import { psychicTest } from './psychic.ts';
import type { Salvo } from './salvo.ts';
import { firerOf, getsHot, isIndirect, volleyOf } from './volley.ts';

export interface Shooting extends Wish {
  unit: UnitId;
  target: UnitId;
}

interface Firing {
  unit: UnitId;
  target: UnitId;
  /** Those still to fire. */
  salvos: Salvo[];
  landed: Landed[];
  /** A firer for each wound from its own weapon. */
  scalded: ModelId[];
  /** CORE-75: how far it can see, whether that is its second try, and whether it could not. */
  sight?: number;
  peeredTwice?: boolean;
  blind?: boolean;
  /** The marker in the air, and the first of the unit's barrage. */
  fall?: Fall;
  firstShell?: Circle;
}

/** Where a weapon's Strength, AP or shots are rolled each time that it fires. */
function rollFigures(referee: Referee, unit: Unit, salvo: Salvo): Salvo {
  const { rolled, ...arm } = salvo.arm;
  if (!rolled) return salvo;
  const figure = (what: keyof typeof rolled, usual: number | undefined): number | undefined => {
    const formula = rolled[what];
    if (!formula) return usual;
    const tray = new Tray(referee.dice);
    const total = rollFigure(tray, what, formula);
    show(referee, tray, {
      unit: unit.id,
      what: `${formula} for the ${what} of ${arm.name}`,
      result: `${total}`,
      rule: 'CORE-27',
    });
    return total;
  };
  const { attack } = salvo;
  const strength = Math.min(10, figure('strength', attack.strength) ?? 0);
  const shots = salvo.shots * (figure('shots', 1) ?? 1);
  return { ...salvo, arm, shots, attack: { ...attack, strength, ap: figure('ap', attack.ap) } };
}

/** CORE-18 and CORE-36. */
function fireShots(referee: Referee, unit: Unit, salvo: Salvo, scalded: ModelId[]): number {
  const { attack, bs, firers, shots, name, why } = salvo;
  const tray = new Tray(referee.dice);
  const needed = neededToShoot(attack, bs);
  const masterCrafted = salvo.arm.traits.includes('master-crafted');
  const attempts = {
    count: shots / firers.length,
    needed,
    again: rerollsMisses(attack),
    masterCrafted,
    bs,
  };
  const hot = getsHot(referee, unit, salvo);
  let hits = 0;
  for (const firer of firers) {
    hits += rollHits(tray, attempts, () => hot && tray.last === 1 && scalded.push(firer));
  }
  show(referee, tray, {
    unit: unit.id,
    what: `to hit at BS ${bs} with ${name}`,
    needed,
    result: counted(hits, 'hit'),
    rule: 'CORE-18',
    why,
  });
  return hits;
}

/** CORE-36, for a blast. */
function misfires(referee: Referee, unit: Unit, salvo: Salvo): boolean {
  if (!getsHot(referee, unit, salvo)) return false;
  const face = d6(referee.dice, 'gets hot');
  const result = face === 1 ? 'it overheats' : 'it fires';
  show(referee, [face], {
    unit: unit.id,
    what: `for ${salvo.name} getting hot`,
    needed: 2,
    result,
    rule: 'CORE-36',
  });
  return face === 1;
}

/** Hits that are alike are rolled together. */
function gathered(landed: readonly Landed[], target: UnitId): Landed['lot'][] {
  const lots: Landed['lot'][] = [];
  for (const { lot } of landed.filter((each) => each.target === target && each.lot.hits > 0)) {
    const same = (other: typeof lot): boolean =>
      other.name === lot.name &&
      JSON.stringify({ ...other, hits: 0 }) === JSON.stringify({ ...lot, hits: 0 });
    const alike = lots.find(same);
    if (alike) alike.hits += lot.hits;
    else lots.push({ ...lot });
  }
  return lots;
}

/** From the first die of a volley to its hits. A rule that picks the salvos itself starts here. */
export const firing = procedure<Firing>('firing', {
  peer(referee, locals) {
    const { battle, ground } = referee;
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const { sight, peeredTwice } = locals;
    if (locals.salvos.length === 0 || !isDark(referee)) return { go: 'cast' };
    if (sight !== undefined && ground.isNear(battle, unit, [target], sight, target.name))
      return { go: 'cast' };
    if (sight === undefined || (!peeredTwice && anyHas(battle, unit, 'night-vision'))) {
      const again = sight !== undefined;
      return {
        go: 'peer',
        locals: { ...locals, sight: rollSight(referee, unit, again), peeredTwice: again },
      };
    }
    referee.announce({
      type: 'remarked',
      unit: unit.id,
      text: `could not make out ${target.name}`,
      rule: 'CORE-75',
    });
    return {
      go: 'cast',
      locals: { ...locals, salvos: locals.salvos.filter(isIndirect), blind: true },
    };
  },

  cast(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const salvos = locals.salvos.flatMap((salvo) => {
      const casts = (id: ModelId): boolean =>
        psychicTest(referee, unit, firerOf(unit, { ...salvo, firers: [id] }), salvo.name);
      if (!salvo.arm.traits.includes('psychic')) return [rollFigures(referee, unit, salvo)];
      const firers = salvo.firers.filter(casts);
      const shots = (salvo.shots / salvo.firers.length) * firers.length;
      return firers.length > 0 ? [rollFigures(referee, unit, { ...salvo, firers, shots })] : [];
    });
    return { go: 'fire', locals: { ...locals, salvos } };
  },

  fire(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const [salvo, ...salvos] = locals.salvos;
    if (!salvo) return { go: 'hurt' };
    const [landed, scalded] = [[...locals.landed], [...locals.scalded]];
    const onward = { ...locals, salvos, landed, scalded };
    // A psyker may have been lost to Perils.
    if (!unit.models.some(({ id }) => id === salvo.firers[0]))
      return { go: 'fire', locals: onward };
    if (salvo.template) {
      referee.announce({ type: 'burst', unit: unit.id, template: salvo.template.outline });
      for (let shot = 0; shot < salvo.shots; shot++) {
        landed.push(...salvo.template.struck.flatMap((struck) => lotsOn(salvo, struck, undefined)));
      }
    } else if (!salvo.blast) {
      const { name, attack, cover, facing, why } = salvo;
      const hits = fireShots(referee, unit, salvo, scalded);
      landed.push({ target: locals.target, lot: { name, attack, hits, cover, facing, why } });
    } else if (misfires(referee, unit, salvo)) {
      scalded.push(...salvo.firers);
    } else {
      const first = isIndirect(salvo) ? locals.firstShell : undefined;
      const fall = first
        ? followOn(referee, unit, salvo as Blast, first)
        : scatter(referee, unit, salvo as Blast, locals.blind ?? false);
      const firstShell = locals.firstShell ?? (isIndirect(salvo) ? fall.marker : undefined);
      return { go: 'land', locals: { ...locals, fall, firstShell } };
    }
    return { go: salvos.length > 0 ? 'fire' : 'hurt', locals: onward };
  },

  land(referee, { fall, ...locals }) {
    const { battle } = referee;
    const [salvo, ...rest] = locals.salvos as [Blast, ...Salvo[]];
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const landed = landedUnder(referee, unit, target, salvo, must(fall, 'marker'));
    referee.announce({ type: 'burst', unit: unit.id, blast: fall?.marker });
    const salvos = salvo.shots > 1 ? [{ ...salvo, shots: salvo.shots - 1 }, ...rest] : rest;
    return { go: 'fire', locals: { ...locals, salvos, landed: [...locals.landed, ...landed] } };
  },

  hurt(referee, { unit, landed, scalded }) {
    const { battle } = referee;
    for (const target of new Set(landed.map((each) => each.target))) {
      const lots = gathered(landed, target);
      if (lots.length > 0)
        referee.queue(suffer(battle, { by: unit, target, shooting: true, lots }));
    }
    for (const { id, home } of unitOf(battle, unit).models) {
      const wounds = scalded.filter((firer) => firer === id).length;
      if (wounds > 0)
        referee.queue(
          suffer(battle, {
            target: home,
            only: [id],
            lots: [woundsFrom('Gets Hot', 'CORE-36', wounds)],
          }),
        );
    }
    return 'done';
  },
});

/** CORE-17: one unit at one target. */
export const shoot = procedure<Shooting>('shoot', {
  declare(referee, { unit: id, target: at, ...wish }) {
    const [unit, target] = [unitOf(referee.battle, id), unitOf(referee.battle, at)];
    const salvos = volleyOf(referee, unit, target, wish);
    const braced = gunnersOf(referee, unit, target, wish).some((gunner) => gunner.braced);
    referee.announce({ type: 'fired', unit: id, target: at });
    mark(referee, unit, 'shot', 'turn-end', { value: at });
    if (braced) mark(referee, unit, 'fired-heavy', 'turn-end');
    if (salvos.length === 0)
      referee.announce({
        type: 'remarked',
        unit: id,
        text: 'had nothing in range',
        rule: 'CORE-17',
      });
    else referee.queue(firing({ unit: id, target: at, salvos, landed: [], scalded: [] }));
    return 'done';
  },
});
