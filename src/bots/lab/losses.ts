import { type Battle, unitOf } from '../../battle/state/battle.ts';
import type { BattleEvent } from '../../battle/state/events.ts';
import type { ModelId, SideId, UnitId } from '../../battle/state/unit.ts';

/** A unit as it was bought, whatever the rules go on to make of its models. */
export interface Account {
  side: SideId;
  /** Among its side's units. */
  place: number;
  /** In points. */
  dealt: number;
  lost: number;
}

interface Stake {
  account: Account;
  points: number;
  wounds: number;
  left: number;
}

/** The rolls to wound and to damage a vehicle, which name the unit that strikes. */
const BLOWS: readonly string[] = ['CORE-19', 'CORE-64'];

/** Follows a battle's events, to tell what each unit destroyed and what it lost. */
export class Losses {
  readonly accounts: Account[] = [];
  /** They ran off the table, and did not fall on it. */
  readonly fled = new Set<ModelId>();
  private readonly battle: Battle;
  private readonly stakes: Stake[] = [];
  private readonly lastHurtBy: (UnitId | undefined)[] = [];
  private striker: UnitId | undefined;

  /** Before the battle begins. A unit's points are shared evenly among its models. */
  constructor(battle: Battle) {
    this.battle = battle;
    for (const { side, models, points } of battle.units) {
      if (side === null) continue;
      const place = this.accounts.filter((other) => other.side === side).length;
      const account = { side, place, dealt: 0, lost: 0 };
      this.accounts.push(account);
      for (const { id, wounds } of models)
        this.stakes[id] = { account, points: points / models.length, wounds, left: wounds };
    }
  }

  see(event: BattleEvent): void {
    switch (event.type) {
      case 'rolled':
        if (BLOWS.includes(event.rule)) this.striker = event.unit;
        break;
      case 'fired':
        this.striker = event.unit;
        break;
      case 'moved':
      case 'phase-began':
        this.striker = undefined;
        break;
      case 'wounded':
        this.lastHurtBy[event.unit] = this.striker ?? this.lastHurtBy[event.unit];
        this.harm(event.model, event.wounds, this.striker);
        break;
      case 'revived':
        this.harm(event.step.model, 1, this.lastHurtBy[event.from]);
        break;
      case 'destroyed':
        // A unit that flees or is cut down goes to whoever hurt it last.
        for (const { id } of unitOf(this.battle, event.unit).fallen) {
          if (event.fled && this.stakes[id]?.left) this.fled.add(id);
          this.harm(id, 0, this.lastHurtBy[event.unit] ?? this.striker);
        }
    }
  }

  /** A character shares the credit of the unit that they have joined, by points. */
  private harm(model: ModelId, left: number, by: UnitId | undefined): void {
    const victim = this.stakes[model];
    if (!victim || victim.left === left) return;
    const points = (victim.points * (victim.left - left)) / victim.wounds;
    victim.left = left;
    victim.account.lost += points;
    const striker = by === undefined ? undefined : this.battle.units[by];
    if (!striker || striker.side === victim.account.side) return;
    const models = striker.models.length > 0 ? striker.models : striker.fallen;
    let all = 0;
    for (const { id } of models) all += this.stakes[id]?.points ?? 0;
    for (const { id } of all > 0 ? models : []) {
      const stake = this.stakes[id];
      if (stake) stake.account.dealt += (points * stake.points) / all;
    }
  }
}
