import type { Point } from '../geometry/point.ts';
import { rectangle } from '../geometry/polygon.ts';
import type { Arm } from '../state/kit.ts';
import type { Piece } from '../terrain/piece.ts';

export type Gun = Omit<Arm, 'mount'>;

/** CORE-74. One with a gun has a crew of its own, so it fires and is a target while nobody is in it. */
export interface Building {
  armour: number;
  /** Each side's length, in inches. */
  size: number;
  holds?: { capacity: number; firePoints: number };
  guns?: Gun[];
  bs?: number;
}

export interface Groundwork extends Omit<Piece, 'id' | 'name' | 'outline'> {
  /** Each is a piece of terrain. They are drawn round the origin, with the enemy to the right. */
  sections: Point[][];
  /** Its owner says which way it faces. */
  turns?: true;
  /** It is no use among its own side's troops, so it may go outside their zone. */
  afield?: true;
}

/** Something that is built before a battle. It is plain data, since a frame holds it. */
export type Work = { name: string } & ({ building: Building } | { ground: Groundwork });

export function square(size: number): Point[] {
  return rectangle(-size / 2, -size / 2, size / 2, size / 2);
}

/** An inch thick, between two points of its front. */
function section([x1, y1]: [number, number], [x2, y2]: [number, number]): Point[] {
  return [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
    { x: x2 - 1, y: y2 },
    { x: x1 - 1, y: y1 },
  ];
}

function heavy(name: string, range: number, strength: number, ap: number, shots: number): Gun {
  return { name, kind: 'heavy', range, strength, ap, shots, traits: ['interceptor'] };
}

/** STAR-52 gives their figures. */
const QUAD_GUN: Gun = { ...heavy('Quad-gun', 48, 7, 4, 4), traits: ['interceptor', 'twin-linked'] };
const ICARUS = heavy('Icarus lascannon', 96, 9, 2, 1);

/** Ruling: a gun stands by itself, as an armour 10 building with a crew. */
export function emplacement(gun: Gun): Work {
  return { name: gun.name, building: { armour: 10, size: 2, guns: [gun] } };
}

function fixture(name: string, feature: Piece['feature']): Work {
  const piece = { look: 'block', height: 'low', going: 'difficult', cover: 4, feature } as const;
  return { name, ground: { ...piece, sections: [square(2)] } };
}

const LOW_WALL = { look: 'fortification', height: 'low', going: 'difficult', turns: true } as const;

/** CORE-118 and CORE-119. Ruling: their sizes, and all about a bunker and a redoubt. */
export const WORKS = {
  'defence-line': {
    name: 'Defence line',
    ground: {
      ...LOW_WALL,
      cover: 4,
      feature: 'defence-line',
      sections: [
        section([-2, -11], [0.5, -6]),
        section([0.5, -6], [0.5, 0]),
        section([0.5, 0], [0.5, 6]),
        section([0.5, 6], [-2, 11]),
      ],
    },
  },
  bastion: {
    name: 'Bastion',
    building: { armour: 14, size: 5, holds: { capacity: 20, firePoints: 4 } },
  },
  'landing-pad': {
    name: 'Landing pad',
    ground: {
      look: 'fortification',
      height: 'flat',
      going: 'open',
      feature: 'shielded-pad',
      sections: [square(10)],
    },
  },
  bunker: {
    name: 'Bunker',
    building: { armour: 14, size: 4, holds: { capacity: 10, firePoints: 3 } },
  },
  redoubt: {
    name: 'Redoubt',
    ground: { ...LOW_WALL, cover: 3, sections: [section([0.5, -4], [0.5, 4])] },
  },
  'comms-relay': fixture('Comms relay', 'comms-relay'),
  'ammunition-dump': fixture('Ammunition dump', 'ammunition-dump'),
  statue: fixture('Statue', 'statue'),
  'quad-gun': emplacement(QUAD_GUN),
  'icarus-lascannon': emplacement(ICARUS),
} satisfies Record<string, Work>;

export type WorkKind = keyof typeof WORKS;

/** CORE-118: what a defence line or a bastion may add. */
export const UPGRADES: WorkKind[] = ['quad-gun', 'icarus-lascannon', 'comms-relay'];

export function workNamed(kind: unknown): Work | undefined {
  return Object.hasOwn(WORKS, `${kind}`) ? WORKS[kind as WorkKind] : undefined;
}

/** What each does, as it follows its name. */
export const GIFTS: Record<NonNullable<Piece['feature']>, string> = {
  'defence-line': 'going to ground within 2" adds 2 to cover',
  'shielded-pad': 'shielded, so those on it have a 4+ invulnerable save against shooting',
  'unfurled-pad': 'unfurled, so deep strikes onto it do not scatter',
  'comms-relay': 'a unit within 2" lets its side re-roll reserves',
  'ammunition-dump': 'models within 2" re-roll 1s to hit when they shoot',
  statue: 'Imperial units within 2" are Fearless',
};
