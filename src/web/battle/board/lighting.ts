import type { Area } from '../../../battle/state/places.ts';
import type { Model, ModelId, UnitId } from '../../../battle/state/unit.ts';
import type { Aura } from '../../../battle/terms.ts';

/** What the board picks out. It is told, and works out nothing. */
export interface Lighting {
  selected?: UnitId;
  /** Those picked to move together. */
  band: UnitId[];
  auras: Aura[];
  model?: ModelId;
  /** Those that can still act. */
  ready: UnitId[];
  /** With a word or two beside each: its cover and the odds. */
  targets: Map<UnitId, string>;
  target?: UnitId;
  areas: { area: Area; label?: string }[];
  /** How far those models can move or shoot. */
  reach?: { from: Model[]; inches: number };
}

export const UNLIT: Lighting = { band: [], auras: [], ready: [], targets: new Map(), areas: [] };
