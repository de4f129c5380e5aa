import type { KindId } from '../../../../battle/terrain/kinds.ts';
import type { Piece } from '../../../../battle/terrain/piece.ts';
import type { Weapon } from '../../../../forces/army-list.ts';
import type { Recruit } from '../../../../forces/samples/recruits.ts';
import { lay } from '../lay.ts';
import type { Effect, Gift } from '../parts.ts';
import type { Band, Cast } from '../scenario.ts';

type N = number;
type Row = [name: string, kind: KindId, x: N, y: N, width: N, depth: N, turn?: N];

export function scenery(...rows: Row[]): Piece[] {
  return rows.map(([name, kind, x, y, width, depth, turn], index) => ({
    id: `t${index + 1}`,
    ...lay(kind, { at: { x, y }, size: [width, depth], turn }),
    name,
  }));
}

/** So many of a model, with what they are offered and what they are given. */
export function cast(count: N, { cost: _, ...model }: Recruit, ...extras: (Weapon | Gift)[]): Cast {
  return {
    ...model,
    count,
    choices: extras.filter((extra) => 'traits' in extra),
    gifts: extras.filter((extra) => 'effects' in extra),
  };
}

export function secret(name: string, text: string, ...effects: Effect[]): Gift {
  return { name, text, secret: true, effects };
}

export function spot(x: N, y: N, facing: N): Band['posts'][number] {
  return { x, y, facing };
}
