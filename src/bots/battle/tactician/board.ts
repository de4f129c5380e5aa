import type { Field } from '../../../battle/field.ts';
import { isDark } from '../../../battle/shooting/night.ts';
import { bodyOf, ridersOf, unitOf } from '../../../battle/state/battle.ts';
import type { SideId, Unit } from '../../../battle/state/unit.ts';
import type { Goal } from '../../../battle/terms.ts';
import { enemiesOf } from '../../../battle/units.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { isPoised } from '../errands.ts';
import { type Duties, type Duty, dutiesOf, isObjective } from './duties.ts';
import { type Land, landOf } from './land.ts';
import { Sketch } from './sketch.ts';

/** What a unit's worth is multiplied by, by the part that the mission gives it. */
const STAKES = { wanted: 10, guarded: 4, scoring: 2, needed: 1.3 };

/** The table as one side sees it, for one answer. Each part is worked out when it is first asked for. */
export class Board {
  readonly field: Field;
  readonly side: SideId;
  readonly land: Land;
  readonly dark: boolean;
  private readonly sketches: (Sketch | undefined)[] = [];
  private readonly known: {
    goals?: Goal[];
    rivalGoals?: Goal[];
    enemies?: Sketch[];
    friends?: Sketch[];
    duties?: Duties;
  } = {};

  constructor(field: Field, side: SideId) {
    this.field = field;
    this.side = side;
    this.land = landOf(field.battle.table);
    this.dark = isDark(field);
  }

  get goals(): Goal[] {
    this.known.goals ??= this.field.rules.mission.goals(this.field, this.side);
    return this.known.goals;
  }

  /** As far as this seat can tell, since the field holds nobody else's secrets. */
  get rivalGoals(): Goal[] {
    const { field, side } = this;
    this.known.rivalGoals ??= field.rules.mission.goals(
      field,
      (side + 1) % field.battle.sides.length,
    );
    return this.known.rivalGoals;
  }

  get enemies(): Sketch[] {
    this.known.enemies ??= mapped(enemiesOf(this.field.battle, this.side), (unit) =>
      this.sketch(unit),
    );
    return this.known.enemies;
  }

  /** Those standing on the table. */
  get friends(): Sketch[] {
    this.known.friends ??= mapped(
      this.field.battle.units.filter(({ side, where }) => side === this.side && where === 'table'),
      (unit) => this.sketch(unit),
    );
    return this.known.friends;
  }

  /** A transport has its riders'. */
  dutyOf(unit: Unit): Duty | undefined {
    this.known.duties ??= dutiesOf(this);
    const { duties } = this.known;
    return duties.size === 0 ? undefined : duties.get(ridersOf(this.field.battle, unit) ?? unit);
  }

  /** Either side is after something that is seized by assault. */
  get isScramble(): boolean {
    const isSeized = (goal: Goal): boolean => goal.to === 'hold' && goal.byAssault !== undefined;
    return this.goals.some(isSeized) || this.rivalGoals.some(isSeized);
  }

  /** It is near enough to assault what the mission wants, and that is due, so it holds its fire. */
  isPoised(unit: Unit): boolean {
    if (!isPoised(this.field, unit, this.goals)) return false;
    const { turn } = this.field.battle;
    const isDue = (goal: Goal): boolean => goal.to === 'hold' && turn >= (goal.by ?? Infinity);
    return this.dutyOf(unit)?.urgent || this.goals.some(isDue);
  }

  sketch(unit: Unit): Sketch {
    let sketch = this.sketches[unit.id];
    if (!sketch) {
      sketch = new Sketch(this.field, unit);
      sketch.stake = this.stakeOf(sketch);
      this.sketches[unit.id] = sketch;
    }
    return sketch;
  }

  private stakeOf({ unit, vehicle }: Sketch): number {
    const { battle } = this.field;
    const riders = vehicle ? ridersOf(battle, unit) : undefined;
    if (riders) return 0.5 + this.sketch(riders).stake;
    const ours = unit.side === this.side;
    const isIt = (id: number): boolean => bodyOf(battle, unitOf(battle, id)) === unit;
    for (const goal of ours ? this.rivalGoals : this.goals) {
      if (goal.to === 'destroy' && goal.targets?.some(isIt))
        return ours ? STAKES.guarded : STAKES.wanted;
    }
    for (const goal of ours ? this.goals : this.rivalGoals) {
      if (goal.to === 'hold' && goal.units?.includes(unit.id))
        return isObjective(goal) ? STAKES.scoring : STAKES.needed;
    }
    return 1;
  }
}
