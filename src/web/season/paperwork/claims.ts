import type { ComponentType, ReactNode } from 'react';
import type { UnitReport } from '../../../battle/report.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Fixture, Judgement } from '../../../season/season.ts';
import type { SeasonView } from '../../../season/view.ts';

export interface ClaimFieldsProps<Battle, Draft> {
  battle: Battle;
  draft: Draft;
  onChange(draft: Draft): void;
}

export interface OwnUnitsProps<Battle> {
  battle: Battle;
  seat: SeatId;
  won: boolean;
  units: UnitReport[];
  onChange(units: UnitReport[]): void;
}

/** What a rule set asks about its battles. The paperwork around that is the same for all. */
export interface Claims<View extends SeasonView, Battle extends Fixture, Draft> {
  /** What the form opens with: the last word on the battle, if there is one. */
  draft(view: View, battle: Battle, earlier?: Judgement): Draft;
  Fields: ComponentType<ClaimFieldsProps<Battle, Draft>>;
  /** The draft as it is sent. */
  claim(view: View, battle: Battle, draft: Draft): unknown;
  /** For the side that confirms to restate its own units. */
  OwnUnits?: ComponentType<OwnUnitsProps<Battle>>;
  /** What the standings go by, for showing what a ruling would change. */
  scores(view: View): Record<SeatId, number>;
  /** What those are in. */
  unit?: string;
  /** What happens when neither side is to blame for an unfought battle. */
  unfought: ReactNode;
}
