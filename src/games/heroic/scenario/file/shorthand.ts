import type { Point } from '../../../../battle/geometry/point.ts';
import { KINDS } from '../../../../battle/terrain/kinds.ts';
import type { Piece } from '../../../../battle/terrain/piece.ts';
import { shortGroup, shortWeapon, withoutBlanks } from '../../../../forces/import/shorthand.ts';
import type { Objective } from '../parts.ts';
import type { Band, Cast, Role, Scenario } from '../scenario.ts';

// Writes a scenario the way a person would.

const TRAITS = ['look', 'height', 'going', 'cover'] as const;

function shortPoint({ x, y, facing }: Point & { facing?: number }): number[] {
  return facing === undefined ? [x, y] : [x, y, facing];
}

function shortPiece(piece: Piece, at: number): object {
  const { id, name, outline, ...traits } = piece;
  const kinds = Object.entries(KINDS).filter(([, usual]) =>
    TRAITS.every((trait) => usual[trait] === piece[trait]),
  );
  const [kind] = kinds.find(([, usual]) => usual.name === name) ?? kinds[0] ?? [];
  return withoutBlanks({
    name,
    id: id === `t${at + 1}` ? undefined : id,
    ...(kind ? { kind } : traits),
    outline: outline.map(shortPoint),
  });
}

function shortCast({ choices, gifts, ...group }: Cast): object {
  return withoutBlanks({
    ...shortGroup(group),
    choices: choices.map(shortWeapon),
    gifts: gifts.map(withoutBlanks),
  });
}

function shortBand({ id, name, heroic, at, posts, models }: Band): object {
  return withoutBlanks({
    name,
    id,
    heroic: heroic || undefined,
    at: at && shortPoint(at),
    posts: posts.map(shortPoint),
    models: models.map(shortCast),
  });
}

function shortObjective({ task, ...objective }: Objective): object {
  return { ...objective, task: 'at' in task ? { ...task, at: shortPoint(task.at) } : task };
}

function shortRole({ name, briefing, objectives, units }: Role): object {
  return {
    ...withoutBlanks({ name, briefing, objectives: objectives.map(shortObjective) }),
    units: units.map(shortBand),
  };
}

export function shortenScenario({ table, sides, ...rest }: Scenario): object {
  return {
    ...rest,
    table: withoutBlanks({ ...table, terrain: table.terrain.map(shortPiece) }),
    sides: sides.map((side) => ({ ...side, players: side.players.map(shortRole) })),
  };
}
