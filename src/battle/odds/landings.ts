import { chanceOf, chancesOf } from '../../kernel/chances.ts';
import { rollHits } from '../attacks/attempts.ts';
import { neededToShoot, rerollsMisses } from '../attacks/to-hit.ts';
import type { Field } from '../field.ts';
import { along } from '../geometry/point.ts';
import { rollDice, Tray } from '../rolls.ts';
import { type Blast, drift, isWorthRerolling, lotsOn, markerAt } from '../shooting/blast.ts';
import { psykerLd } from '../shooting/psychic.ts';
import type { Salvo } from '../shooting/salvo.ts';
import { firerOf, getsHot, isIndirect } from '../shooting/volley.ts';
import { bodyOf } from '../state/battle.ts';
import type { Model, Unit } from '../state/unit.ts';
import type { Struck } from '../table/ground.ts';
import type { Lot } from '../wounds/hits.ts';
import { leadershipOdds } from './odds.ts';

/** Each way that one weapon's fire can land on the target. The chances add up to 1. */
export type Landings = { chance: number; lots: Lot[] }[];

const HEADINGS = 360;
/** CORE-3. */
const DIRECT_HIT = 1 / 3;

function onlyIf(chance: number, landings: Landings): Landings {
  if (chance === 1) return landings;
  return [
    { chance: 1 - chance, lots: [] },
    ...landings.map((each) => ({ ...each, chance: each.chance * chance })),
  ];
}

/** One firer's shots, one after another, since a master-crafted weapon's re-roll may be spent. */
function ofShots(salvo: Salvo): Landings {
  const { name, attack, cover, facing, bs } = salvo;
  const attempt = { count: 1, needed: neededToShoot(attack, bs), again: rerollsMisses(attack), bs };
  const shot = (masterCrafted: boolean): Map<number, number> =>
    chancesOf((dice) => {
      const tray = new Tray(dice);
      const hits = rollHits(tray, { ...attempt, masterCrafted });
      return 2 * hits + Number(masterCrafted && !tray.again);
    });
  const shots = [shot(false), shot(true)];
  // By twice the hits so far, and one more while the re-roll is in hand.
  let spread = new Map([[Number(salvo.arm.traits.includes('master-crafted')), 1]]);
  for (let fired = 0; fired < salvo.shots / salvo.firers.length; fired++) {
    const next = new Map<number, number>();
    for (const [so, far] of spread) {
      for (const [more, chance] of shots[so % 2] ?? []) {
        const sum = so - (so % 2) + more;
        next.set(sum, (next.get(sum) ?? 0) + far * chance);
      }
    }
    spread = next;
  }
  return [...spread].map(([so, chance]) => ({
    chance,
    lots: [{ name, attack, hits: so >> 1, cover, facing }],
  }));
}

/** By inches, with a direct hit as none. */
function drifts(salvo: Blast): Map<number, number> {
  const once = new Map([[0, DIRECT_HIT]]);
  for (const [inches, chance] of chancesOf((dice) => drift(salvo, rollDice(dice, 'scatter', 2)))) {
    once.set(inches, (once.get(inches) ?? 0) + (1 - DIRECT_HIT) * chance);
  }
  const again = [...once].reduce(
    (sum, [inches, chance]) => sum + (isWorthRerolling(salvo, inches) ? chance : 0),
    0,
  );
  return new Map(
    [...once].map(([inches, chance]) => [
      inches,
      chance * (again + Number(!isWorthRerolling(salvo, inches))),
    ]),
  );
}

/** Every heading at every distance. */
function ofBlast({ battle, ground }: Field, target: Unit, salvo: Blast): Landings {
  const body = bodyOf(battle, target);
  const alone = {
    ...battle,
    units: battle.units.map((unit) =>
      unit === body || unit === target ? unit : { ...unit, models: [] },
    ),
  };
  const cover = isIndirect(salvo) ? ground.cover(battle, salvo.blast.centre, target) : salvo.cover;
  const ways = new Map<string, { chance: number; struck?: Struck }>();
  for (const [inches, chance] of drifts(salvo)) {
    const headings = inches === 0 ? 1 : HEADINGS;
    for (let heading = 0; heading < headings; heading++) {
      const marker = markerAt(salvo, along(salvo.blast.centre, heading, inches));
      const struck = ground
        .underBlast(alone, marker, target, '')
        .find(({ unit }) => unit === target.id);
      const way = struck?.hulls ? JSON.stringify(struck) : `${struck?.models}`;
      ways.set(way, { chance: (ways.get(way)?.chance ?? 0) + chance / headings, struck });
    }
  }
  return [...ways.values()].map(({ chance, struck }) => ({
    chance,
    lots: struck ? lotsOn(salvo, struck, cover).map(({ lot }) => lot) : [],
  }));
}

/** Those of a salvo's parts that land independently: each firer's shots, or each marker. */
export function landingsOf(field: Field, unit: Unit, target: Unit, salvo: Salvo): Landings[] {
  const { arm, blast, template, shots, firers } = salvo;
  const casting = (psyker: Model): number =>
    arm.traits.includes('psychic') ? leadershipOdds(psykerLd(field.battle, psyker), true).pass : 1;
  if (!blast && !template) {
    const landings = ofShots(salvo);
    // A model with two guns of a kind is among the firers twice.
    return firers.map((id) => onlyIf(casting(firerOf(unit, { firers: [id] })), landings));
  }
  const cast = casting(firerOf(unit, salvo));
  const cool = getsHot(field, unit, salvo) ? chanceOf((dice) => dice.roll('gets hot', 6) > 1) : 1;
  const under = template?.struck.filter((struck) => struck.unit === target.id) ?? [];
  const lots = under.flatMap((struck) => lotsOn(salvo, struck, undefined)).map(({ lot }) => lot);
  const landings = blast ? ofBlast(field, target, { ...salvo, blast }) : [{ chance: 1, lots }];
  return Array.from({ length: shots }, () => onlyIf(cast * cool, landings));
}
