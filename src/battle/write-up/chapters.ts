import { must } from '../../kernel/refusal.ts';
import { distance, middle, type Point } from '../geometry/point.ts';
import { applyBattle, beginBattle } from '../state/apply.ts';
import { type Battle, type Marker, presenceOf, unitOf } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Model, SideId, UnitId } from '../state/unit.ts';
import { keyMoments, type Moment, momentOf } from './moments.ts';

export interface Arrow {
  kind: 'move' | 'shot' | 'charge';
  side: SideId | null;
  from: Point;
  to: Point;
}

/** One game turn of a battle's report. At a real table it has nothing to draw. */
export interface Chapter {
  turn: number;
  moments: string[];
  /** Models, by side. */
  losses: number[];
  arrows: Arrow[];
  /** As the turn ended. */
  troops: { name: string; side: SideId | null; models: Model[] }[];
  markers: Marker[];
}

/** In inches. A shorter arrow would be all head. */
const SHORTEST = 2;

function fallenBySide({ sides, units }: Battle): number[] {
  return sides.map(({ id }) =>
    units.reduce((total, unit) => total + (unit.side === id ? unit.fallen.length : 0), 0),
  );
}

/** Of an event that is about to be applied. */
function arrowOf(battle: Battle, event: BattleEvent): Arrow | undefined {
  if (battle.table.real || (event.type !== 'moved' && event.type !== 'fired')) return undefined;
  const unit = unitOf(battle, event.unit);
  const standing = presenceOf(battle, unit);
  const [starts, ends] =
    event.type === 'fired'
      ? [standing, presenceOf(battle, unitOf(battle, event.target))]
      : [standing.filter(({ id }) => event.steps.some(({ model }) => model === id)), event.steps];
  if (starts.length === 0 || ends.length === 0) return undefined;
  const kind = event.type === 'fired' ? 'shot' : event.gait === 'assaults' ? 'charge' : 'move';
  return { kind, side: unit.side, from: middle(starts), to: middle(ends) };
}

/** Follows one game turn. */
class Witness {
  private readonly battle: Battle;
  private readonly turn: number;
  private readonly fallen: number[];
  private readonly moments: Moment[] = [];
  private readonly arrows: Arrow[] = [];
  /** A move, a run and a change of mind are one arrow. */
  private readonly marches = new Map<UnitId, Arrow>();
  private readonly shooters = new Map<UnitId, UnitId>();

  constructor(battle: Battle, turn: number) {
    this.battle = battle;
    this.turn = turn;
    this.fallen = fallenBySide(battle);
  }

  see(event: BattleEvent): void {
    if (event.type === 'phase-began') this.shooters.clear();
    if (event.type === 'fired') this.shooters.set(event.target, event.unit);
    const moment = momentOf(this.battle, event, this.shooters);
    if (moment) this.moments.push(moment);
    const arrow = arrowOf(this.battle, event);
    if (event.type === 'taken-back') this.retrace(event.unit);
    else if (arrow?.kind === 'move' && event.type === 'moved') this.march(event.unit, arrow);
    else if (arrow) this.arrows.push(arrow);
  }

  chapter(): Chapter {
    const { battle, turn } = this;
    const standing = battle.units.filter(({ where }) => where === 'table' && !battle.table.real);
    return structuredClone({
      turn,
      moments: keyMoments(this.moments),
      losses: fallenBySide(battle).map((now, side) => now - (this.fallen[side] ?? 0)),
      arrows: this.arrows.filter(({ from, to }) => distance(from, to) >= SHORTEST),
      troops: standing.map(({ name, side, models }) => ({ name, side, models })),
      markers: battle.markers,
    });
  }

  private march(unit: UnitId, arrow: Arrow): void {
    const begun = this.marches.get(unit);
    if (begun && distance(begun.to, arrow.from) < SHORTEST) {
      begun.to = arrow.to;
    } else {
      this.marches.set(unit, arrow);
      this.arrows.push(arrow);
    }
  }

  private retrace(unit: UnitId): void {
    const [begun, trail] = [this.marches.get(unit), this.battle.trail.at(-1)];
    if (begun && trail) begun.to = middle(trail.from);
  }
}

/** From the events that stand and that everyone may know, so a report tells no secret. */
export function chaptersOf(events: readonly BattleEvent[]): Chapter[] {
  const [founding, ...rest] = structuredClone(events);
  const battle = beginBattle(must(founding, 'founding'));
  const chapters: Chapter[] = [];
  let witness: Witness | undefined;
  for (const event of rest) {
    if (event.type === 'turn-began' && event.turn !== battle.turn) {
      if (witness) chapters.push(witness.chapter());
      witness = new Witness(battle, event.turn);
    }
    witness?.see(event);
    applyBattle(battle, event);
  }
  return witness ? [...chapters, witness.chapter()] : chapters;
}
