import { must } from '../../kernel/refusal.ts';
import { enlist } from './apply-units.ts';
import { type Battle, unitOf } from './battle.ts';
import type { BattleEvent } from './events.ts';
import type { Unit, UnitId } from './unit.ts';

/** Models that leave their unit to act alone, and come back to it. */

function handOver(battle: Battle, from: UnitId, to: UnitId): void {
  battle.markers = battle.markers.map((marker) =>
    marker.heldBy === from ? { ...marker, heldBy: to } : marker,
  );
}

/** Each takes along the marks that hold for it. A unit that is left with nobody is `away`. */
export function detach(battle: Battle, event: Extract<BattleEvent, { type: 'detached' }>): void {
  const squad = unitOf(battle, event.unit);
  const { side, seat, slot, bought } = squad;
  for (const { id, name, model: leaver } of event.parts) {
    const model = must(
      squad.models.find((each) => each.id === leaver),
      'model',
    );
    const points = event.forGood ? Math.floor(squad.points / squad.mustered) : 0;
    const models = [{ ...model, home: id }];
    const part = enlist({ id, name, side, seat, slot, bought, points, models });
    part.where = 'table';
    part.marks = squad.marks
      .filter((mark) => (mark.model ?? leaver) === leaver)
      .map(({ model: _, ...mark }) => mark);
    if (event.forGood) squad.mustered--;
    else part.partOf = squad.id;
    battle.units[id] = part;
    squad.points -= points;
    squad.models = squad.models.filter((each) => each !== model);
    squad.marks = squad.marks.filter((mark) => mark.model !== leaver);
  }
  if (squad.models.length > 0) return;
  squad.where = 'away';
  handOver(battle, squad.id, must(event.parts[0], 'part').id);
}

/** The marks that it came by alone stay on its own model. */
function rejoin(squad: Unit, part: Unit): void {
  for (const model of part.models) {
    squad.models.push({ ...model, home: squad.id });
    for (const mark of part.marks) {
      if (squad.marks.some(({ id, model }) => id === mark.id && model === undefined)) continue;
      squad.marks.push({ ...mark, model: model.id });
    }
  }
  squad.fallen.push(...part.fallen.map((model) => ({ ...model, home: squad.id })));
  squad.losses.melee += part.losses.melee;
  squad.losses.other += part.losses.other;
  Object.assign(part, { models: [], fallen: [], marks: [], where: 'destroyed', partOf: squad.id });
}

export function reunite(battle: Battle, event: Extract<BattleEvent, { type: 'reunited' }>): void {
  const squad = unitOf(battle, event.unit);
  for (const id of event.parts) {
    rejoin(squad, unitOf(battle, id));
    handOver(battle, id, squad.id);
  }
  const own = squad.models.filter(({ home }) => home === squad.id);
  squad.mustered = Math.max(squad.mustered, own.length + squad.fallen.length);
  if (own.length > 0) Object.assign(squad, { where: 'table', destroyedBy: undefined });
}
