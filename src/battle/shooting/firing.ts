import { mapped } from '../../kernel/arrays.ts';
import type { Frame } from '../../kernel/frame.ts';
import { must } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { mark } from '../marks.ts';
import { procedure } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import type { Circle } from '../state/places.ts';
import { isMarked, type ModelId, type Unit, type UnitId } from '../state/unit.ts';
import { anyHas } from '../units.ts';
import { type Hits, type Lot, suffer, woundsFrom } from '../wounds/hits.ts';
import {
  type Blast,
  type Fall,
  followOn,
  isBlast,
  type Landed,
  landedUnder,
  lotsOn,
  scatter,
} from './blast.ts';
import { isDark, rollSight } from './night.ts';
import { isDenied, perilsOf, psychicTest } from './psychic.ts';
import type { Salvo } from './salvo.ts';
import { overheats, rollFigures, rollShots } from './shots.ts';
import { isIndirect } from './volley.ts';

interface Firing {
  unit: UnitId;
  target: UnitId;
  /** Those still to fire. */
  salvos: Salvo[];
  landed?: Landed[];
  /** A firer for each wound from its own weapon. */
  scalded?: ModelId[];
  /** Psykers who suffer Perils once their powers have struck. */
  imperilled?: ModelId[];
  /** CORE-75: how far it can see, whether that is its second try, and whether it could not. */
  sight?: number;
  peeredTwice?: boolean;
  blind?: boolean;
  /** The marker in the air, and the first of the unit's barrage. */
  shell?: { salvo: Blast; fall: Fall };
  firstShell?: Circle;
}

/** CORE-75: only a barrage still fires. Ruling: what has not been fired does not hinder an assault. */
function fireUnseeing(referee: Referee, unit: Unit, target: Unit, salvos: Salvo[]): Salvo[] {
  const text = `could not make out ${target.name}`;
  referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-75' });
  const barrages = salvos.filter(isIndirect);
  if (barrages.length === 0 && isMarked(unit, 'shot')) mark(referee, unit, 'shot', 'turn-end');
  if (isMarked(unit, 'fired-heavy') && !barrages.some(({ braced }) => braced))
    referee.announce({ type: 'unmarked', unit: unit.id, id: 'fired-heavy' });
  return barrages;
}

/** What is left to fire after one marker or template. A master-crafted weapon has one re-roll (CORE-32). */
function afterOneShot(salvo: Salvo, rerolled = false): Salvo[] {
  if (salvo.shots < 2) return [];
  const traits = salvo.arm.traits.filter((trait) => !rerolled || trait !== 'master-crafted');
  return [{ ...salvo, arm: { ...salvo.arm, traits }, shots: salvo.shots - 1 }];
}

/** The hits on one unit. Those that are alike are rolled together. */
function gathered(landed: readonly Landed[], target: UnitId): Lot[] {
  const kindOf = (lot: Lot): string => JSON.stringify({ ...lot, hits: 0 });
  const lots: Lot[] = [];
  for (const { lot, target: struck } of landed) {
    if (struck !== target || lot.hits === 0) continue;
    const alike = lots.find((other) => other.name === lot.name && kindOf(other) === kindOf(lot));
    if (alike) alike.hits += lot.hits;
    else lots.push({ ...lot });
  }
  return lots;
}

function strike(referee: Referee, firer: Unit, landed: Hits): void {
  let hits = landed;
  const after: Frame[] = [];
  for (const rule of referee.rules.on.shotsLand) {
    const change = rule.shotsLand(referee, firer, hits);
    if (!change) continue;
    hits = change.hits;
    after.push(...change.after);
  }
  referee.queue(suffer(referee.battle, hits), ...after);
}

/** From the first die of a volley to its hits. A rule that picks the salvos itself starts here. */
export const firing = procedure<Firing>('firing', {
  peer(referee, locals) {
    const { battle, ground } = referee;
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const { sight, peeredTwice } = locals;
    if (locals.salvos.length === 0 || !isDark(referee, unit)) return { go: 'cast' };
    const again = sight !== undefined;
    if (again && ground.isNear(battle, unit, [target], sight, target.name)) return { go: 'cast' };
    if (!again || (!peeredTwice && anyHas(battle, unit, 'night-vision'))) {
      const peered = { sight: rollSight(referee, unit, again), peeredTwice: again };
      return { go: 'peer', locals: { ...locals, ...peered } };
    }
    const salvos = fireUnseeing(referee, unit, target, locals.salvos);
    return { go: 'cast', locals: { ...locals, salvos, blind: true } };
  },

  cast(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const imperilled: ModelId[] = [];
    const passed = (salvo: Salvo): Salvo => {
      const firers: ModelId[] = [];
      for (const psyker of unit.models.filter(({ id }) => salvo.firers.includes(id))) {
        const { cast, perils } = psychicTest(referee, unit, psyker, salvo.name);
        if (cast && !isDenied(referee, locals.target, salvo.name)) firers.push(psyker.id);
        if (perils) imperilled.push(psyker.id);
      }
      return { ...salvo, firers, shots: (salvo.shots / salvo.firers.length) * firers.length };
    };
    const salvos = mapped(
      mapped(locals.salvos, (salvo) =>
        salvo.arm.traits.includes('psychic') ? passed(salvo) : salvo,
      ).filter(({ shots }) => shots > 0),
      (salvo) => rollFigures(referee, unit, salvo),
    );
    const { target, blind } = locals;
    return { go: 'fire', locals: { unit: unit.id, target, salvos, imperilled, blind } };
  },

  /** One salvo's shots, or one marker or template. */
  fire(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const [salvo, ...rest] = locals.salvos;
    if (!salvo) return { go: 'hurt' };
    const [landed, scalded] = [[...(locals.landed ?? [])], [...(locals.scalded ?? [])]];
    if (!salvo.blast && !salvo.template) {
      const { name, attack, cover, facing, why } = salvo;
      const { hits, scalded: burnt } = rollShots(referee, unit, salvo);
      scalded.push(...burnt);
      landed.push({ target: locals.target, lot: { name, attack, hits, cover, facing, why } });
    } else if (overheats(referee, unit, salvo)) {
      scalded.push(...salvo.firers);
      rest.unshift(...afterOneShot(salvo));
    } else if (isBlast(salvo)) {
      const first = isIndirect(salvo) ? locals.firstShell : undefined;
      const fall = first
        ? followOn(referee, unit, salvo, first)
        : scatter(referee, unit, salvo, locals.blind ?? false);
      const firstShell = locals.firstShell ?? (isIndirect(salvo) ? fall.marker : undefined);
      const salvos = [...afterOneShot(salvo, fall.rerolled), ...rest];
      return { go: 'land', locals: { ...locals, salvos, shell: { salvo, fall }, firstShell } };
    } else {
      const { outline, struck } = must(salvo.template, 'template');
      referee.announce({ type: 'burst', unit: unit.id, template: outline });
      landed.push(...struck.flatMap((each) => lotsOn(salvo, each, undefined)));
      rest.unshift(...afterOneShot(salvo));
    }
    const go = rest.length > 0 ? 'fire' : 'hurt';
    const { target, imperilled, blind, firstShell } = locals;
    const left = {
      unit: unit.id,
      target,
      salvos: rest,
      imperilled,
      blind,
      firstShell,
      landed,
      scalded,
    };
    return { go, locals: left };
  },

  land(referee, { shell, landed = [], ...locals }) {
    const { battle } = referee;
    const { salvo, fall } = must(shell, 'marker');
    const [unit, target] = [unitOf(battle, locals.unit), unitOf(battle, locals.target)];
    const under = landedUnder(referee, unit, target, salvo, fall);
    referee.announce({ type: 'burst', unit: unit.id, blast: fall.marker });
    return { go: 'fire', locals: { ...locals, landed: [...landed, ...under] } };
  },

  hurt(referee, { unit, landed = [], scalded = [], imperilled = [] }) {
    const { battle } = referee;
    for (const target of new Set(mapped(landed, (each) => each.target))) {
      const lots = gathered(landed, target);
      if (lots.length > 0)
        strike(referee, unitOf(battle, unit), { by: unit, target, shooting: true, lots });
    }
    for (const model of unitOf(battle, unit).models) {
      if (imperilled.includes(model.id)) referee.queue(perilsOf(battle, model));
      if (!scalded.includes(model.id)) continue;
      const wounds = scalded.filter((firer) => firer === model.id).length;
      const lots = [woundsFrom('Gets Hot', 'CORE-36', wounds)];
      referee.queue(suffer(battle, { target: model.home, only: [model.id], lots }));
    }
    return 'done';
  },
});
