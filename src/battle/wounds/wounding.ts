import { counted } from '../../forces/checks/wording.ts';
import { allOf, mapped, only } from '../../kernel/arrays.ts';
import { must } from '../../kernel/refusal.ts';
import { answeringFor, askWhether, wantsAsking } from '../asking.ts';
import { has, passes } from '../attacks/attack.ts';
import { neededToWound, rollSave, rollToWound, type Wound } from '../attacks/to-wound.ts';
import type { Referee } from '../field.ts';
import { prohibition } from '../forbidding.ts';
import { mark } from '../marks.ts';
import { goToGround, pinningTest } from '../morale/pinning.ts';
import { procedure } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { kitOf, unitOf } from '../state/battle.ts';
import type { Model, Unit, UnitId } from '../state/unit.ts';
import { sortedBy } from '../table/moves/nearness.ts';
import { commonestOf } from '../units.ts';
import { countTheDead, inflict, survivingUnits } from './casualties.ts';
import { type Guard, guardOf, shrugsOff } from './defence.ts';
import { allocate, type Hits, type Lot, victimsOf } from './hits.ts';

/** Each wound, by its lot's place. */
type Wounding = Hits & { wounds?: { lot: number; wound: Wound }[] };

interface Dealt {
  lot: Lot;
  wound: Wound;
  /** Whom it was given to. */
  model: Model;
  guard: Guard;
}

/** CORE-19. Those that rend come first. */
function rollWounds(referee: Referee, { by }: Hits, lot: Lot, toughness: number): Wound[] {
  if (lot.wounding) return Array.from({ length: lot.hits }, () => 'wound');
  const tray = new Tray(referee.dice);
  const wounds: Wound[] = [];
  for (let hit = 0; hit < lot.hits; hit++) {
    const wound = rollToWound(tray, lot.attack, toughness);
    if (wound === 'rent') wounds.unshift(wound);
    else if (wound === 'wound') wounds.push(wound);
  }
  show(referee, tray, {
    unit: by,
    what: `to wound Toughness ${toughness} with ${lot.name}`,
    needed: neededToWound(lot.attack, toughness),
    result: tray.faces.length > 0 ? counted(wounds.length, 'wound') : 'it cannot',
    rule: 'CORE-19',
    why: lot.why,
  });
  return wounds;
}

function sameSave({ guard: one }: Dealt, { guard: other }: Dealt): boolean {
  return one.save?.needed === other.save?.needed && one.save?.kind === other.save?.kind;
}

/** Of failed armour saves, those that are still failed after any second chance. */
function afterReprieves(referee: Referee, body: Unit, failed: Dealt[]): Dealt[] {
  return failed.filter(({ model, guard: { save } }) =>
    referee.rules.on.reprieves.every((rule) => {
      const spent = rule.reprieves(referee, body, model);
      if (!spent) return true;
      mark(referee, body, spent, 'battle-end', { model: model.id });
      const tray = new Tray(referee.dice);
      const saved = passes(tray, 'reprieve', save?.needed);
      const [what, result] = [`again with the ${rule.name}`, saved ? 'saved' : 'unsaved'];
      show(referee, tray, { unit: model.home, what, needed: save?.needed, result, rule: rule.id });
      return !saved;
    }),
  );
}

/** CORE-20, for one group of identical models. Returns the wounds that get through. */
function rollSaves(referee: Referee, body: Unit, dealt: readonly Dealt[]): readonly Dealt[] {
  const first = must(dealt[0], 'wound');
  const alike = only(dealt, (each) => sameSave(each, first));
  const { save, why } = first.guard;
  const { name } = kitOf(referee.battle, first.model);
  const tray = new Tray(referee.dice);
  let unsaved = alike.filter(({ guard }) => !rollSave(tray, guard.save));
  show(referee, tray, {
    unit: body.id,
    what: save ? `${save.kind} saves for ${name}` : `no save for ${name}`,
    needed: save?.needed,
    result: `${unsaved.length} unsaved`,
    rule: 'CORE-20',
    why: first.lot.wounding ? [...(first.lot.why ?? []), ...why] : why,
  });
  if (save?.kind === 'armour' && referee.rules.on.reprieves.length > 0)
    unsaved = afterReprieves(referee, body, unsaved);
  const needed = unsaved.find(({ guard }) => guard.shrugsOn)?.guard.shrugsOn;
  if (needed) {
    const pain = new Tray(referee.dice);
    unsaved = unsaved.filter(({ guard }) => !shrugsOff(pain, guard));
    const result = `${unsaved.length} felt`;
    show(referee, pain, {
      unit: body.id,
      what: 'to feel no pain',
      needed,
      result,
      rule: 'CORE-81',
    });
  }
  const rest = dealt.filter((each) => !sameSave(each, first));
  return rest.length > 0 ? [...unsaved, ...rollSaves(referee, body, rest)] : unsaved;
}

/** CORE-25 and CORE-26: Instant Death falls first, on the unhurt, and other wounds on the hurt. */
function takeWounds(
  referee: Referee,
  hits: Hits,
  body: Unit,
  group: readonly Model[],
  unsaved: readonly Dealt[],
): void {
  const { battle, ground } = referee;
  const threat = hits.by === undefined ? undefined : unitOf(battle, hits.by);
  const handPicked = wantsAsking(battle, body.side, 'allocation');
  const inOrder = sortedBy(unsaved, ({ guard }) => (guard.instantDeath ? 0 : 1));
  for (const { lot, wound, guard, model: given } of inOrder) {
    for (let count = 0; count < guard.counts; count++) {
      const standing = only(group, ({ wounds }) => wounds > 0);
      if (standing.length === 0) return;
      const wanted = (guard.instantDeath ? Math.max : Math.min)(
        ...mapped(standing, ({ wounds }) => wounds),
      );
      const among = only(standing, ({ wounds }) => wounds === wanted);
      const settled = handPicked && among.includes(given) ? given : among.length === 1 && among[0];
      const model = settled || ground.spare(battle, body, among, threat);
      if (guard.instantDeath && model.wounds > 1) {
        referee.announce({
          type: 'remarked',
          unit: body.id,
          text: 'suffered Instant Death',
          rule: 'CORE-26',
        });
      }
      inflict(referee, body, model, guard.instantDeath ? model.wounds : 1, lot.attack.melee);
      if (model.wounds > 0) continue;
      for (const rule of referee.rules.on.slain) {
        referee.queue(...(rule.slain(referee, body, model, lot.attack, wound) ?? []));
      }
    }
  }
}

/** CORE-31 and CORE-37: one test, however many such wounds got through. */
function pin(referee: Referee, homes: UnitId[], unsaved: Dealt[]): void {
  if (!unsaved.some(({ lot }) => has(lot.attack, 'pinning'))) return;
  const by = unsaved.some(({ lot }) => has(lot.attack, 'heavy-pinning')) ? -1 : 0;
  for (const { id } of survivingUnits(referee.battle, homes))
    referee.queue(pinningTest({ unit: id, by }));
}

/** From hits on models with Toughness to their removal. */
export const wounding = procedure<Wounding>('wounding', {
  wound(referee, hits) {
    const [, models] = victimsOf(referee.battle, hits);
    if (models.length === 0) return 'done';
    const toughness = commonestOf(referee.battle, models, 't');
    const wounds = allOf(hits.lots, (lot, at) =>
      mapped(rollWounds(referee, hits, lot, toughness), (wound) => ({ lot: at, wound })),
    );
    if (hits.most !== undefined) wounds.splice(hits.most);
    if (wounds.length === 0) return 'done';
    const { by, target, only, shooting, lots } = hits;
    return { go: shooting ? 'duck' : 'save', locals: { by, target, only, lots, wounds } };
  },

  duck(referee, hits) {
    const { battle } = referee;
    const [body] = victimsOf(battle, hits);
    if (!wantsAsking(battle, body.side, 'go-to-ground')) return { go: 'save' };
    const title = `${body.name} took ${counted(hits.wounds?.length ?? 0, 'wound')}. Go to ground?`;
    const question = { ...answeringFor(battle, body), title, rule: 'CORE-23' } as const;
    const may = !prohibition(referee, body, 'go-to-ground');
    if (may && askWhether(battle, question, false)) goToGround(referee, body);
    return { go: 'save' };
  },

  save(referee, hits) {
    const { battle } = referee;
    const [body, models] = victimsOf(battle, hits);
    if (models.length === 0) return 'done';
    const wounds = mapped(hits.wounds ?? [], ({ lot, wound }) => ({
      lot: must(hits.lots[lot], 'lot'),
      wound,
    }));
    const names = mapped(wounds, ({ lot, wound }) =>
      wound === 'rent' ? `${lot.name}, rending` : lot.name,
    );
    const given = allocate(battle, body, models, names);
    const dealt = mapped(wounds, ({ lot, wound }, at): Dealt => {
      const model = must(
        models.find(({ id }) => id === given[at]),
        'model',
      );
      return { lot, wound, model, guard: guardOf(referee, body, model, lot, wound) };
    });
    const homes = mapped(body.models, ({ home }) => home);
    const unsaved: Dealt[] = [];
    for (const first of dealt) {
      const { kit } = first.model;
      const theirs = only(dealt, ({ model }) => model.kit === kit);
      if (theirs[0] !== first) continue;
      const group = only(models, (model) => model.kit === kit);
      const through = rollSaves(referee, body, theirs);
      takeWounds(referee, hits, body, group, through);
      for (const each of through) unsaved.push(each);
    }
    if (unsaved.length === 0) return 'done';
    const by = hits.by === undefined ? undefined : unitOf(battle, hits.by).side;
    countTheDead(referee, body, by ?? undefined);
    pin(referee, homes, unsaved);
    for (const rule of referee.rules.on.bled) {
      const lots = unsaved.map(({ lot }) => lot);
      referee.queue(...(rule.bled(referee, body, lots) ?? []));
    }
    return 'done';
  },
});
