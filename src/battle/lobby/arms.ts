import type { Ability, ModelGroup, Weapon } from '../../forces/army-list.ts';
import type { Arm } from '../state/kit.ts';

/** More of one weapon than any model carries. */
const MAX_COPIES = 12;

/** One weapon, as each of its ways of firing. */
export type Mount = [Weapon, ...Weapon[]];

/** A way of firing follows a dash or stands in brackets, unless it is the "Frag" of "Frag missile". */
const WAY = /\s+[-–:]\s+.+$|\s*\(.+\)$|^(frag|krak)\s+/i;
const PLACE = /\b(hull|sponsons?|turret|pintle|co-?axial|left|right|front|rear)\b/i;

function stemOf({ name }: Weapon): string {
  const way = WAY.exec(name)?.[0];
  return (way && !PLACE.test(way) ? name.replace(way, '') : name).toLowerCase();
}

function mountsOf(weapons: readonly Weapon[]): Mount[] {
  const mounts: { stem: string; ways: Mount }[] = [];
  for (const weapon of weapons) {
    const stem = stemOf(weapon);
    const shared = mounts.find(
      (mount) =>
        mount.stem === stem &&
        mount.ways.every(({ name, count }) => name !== weapon.name && count === weapon.count),
    );
    if (shared) shared.ways.push(weapon);
    else mounts.push({ stem, ways: [weapon] });
  }
  return mounts.map(({ ways }) => ways);
}

function isMelee(mount: Mount): boolean {
  return mount.every(({ kind }) => kind === 'melee');
}

/** So many models of a group that carry the same weapons. */
export interface Hand {
  models: number;
  mounts: Mount[];
  /** What sets them apart from most of their group. */
  special: string[];
}

/**
 * Ruling: a list says how many carry a weapon, but not which. Each goes to whoever has been dealt
 * fewest of its sort, the commonest first, so that special weapons end up on different models.
 */
export function dealWeapons({ weapons, count: models }: ModelGroup, armoured: boolean): Hand[] {
  const mounts = mountsOf(weapons);
  const common = mounts.filter(([{ count }]) => count === undefined);
  if (common.length === mounts.length) return [{ models, mounts, special: [] }];
  const most = models * (armoured || models === 1 ? MAX_COPIES : 1);
  const copies = ([{ count = 0 }]: Mount): number => Math.min(count, most);
  const dealt = Array.from({ length: models }, (): Mount[] => []);
  for (const mount of mounts.toSorted((one, other) => copies(other) - copies(one))) {
    const load = (hand: Mount[]): number =>
      hand.filter((held) => isMelee(held) === isMelee(mount)).length;
    const queue = dealt.toSorted((one, other) => load(one) - load(other));
    for (let copy = 0; copy < copies(mount); copy++) queue[copy % models]?.push(mount);
  }
  return dealt.map((hand) => ({
    models: 1,
    mounts: [...common, ...hand],
    special: hand
      .filter((mount) => copies(mount) <= models / 2)
      .map(([{ name }, other]) => (other ? name.replace(WAY, '') : name)),
  }));
}

function isUsable({ kind, range, strength, rolled, traits }: Weapon): boolean {
  if (kind === undefined || kind === 'melee') return kind === 'melee';
  const wounds =
    strength || rolled?.strength || traits.includes('sniper') || traits.includes('poisoned');
  return Boolean(wounds && (range || traits.includes('template')));
}

/** The weapons that the referee can use, and what it must leave to the players. */
export function armsOf(mounts: readonly Mount[]): { arms: Arm[]; notes: Ability[] } {
  const arms: Arm[] = [];
  const notes: Ability[] = [];
  for (const ways of mounts) {
    const mount = (arms.at(-1)?.mount ?? -1) + 1;
    for (const weapon of ways) {
      const { count: _, kind, unread, ...line } = weapon;
      const usable = kind !== undefined && isUsable(weapon);
      if (usable) arms.push({ kind, mount, ...line });
      const said = usable ? unread : ['Its line is incomplete, so it is never fired', ...unread];
      if (said.length > 0) notes.push({ name: weapon.name, text: said.join('; ') });
    }
  }
  return { arms, notes };
}
