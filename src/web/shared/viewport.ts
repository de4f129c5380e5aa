import type { ZoomTransform } from 'd3-zoom';

/** The part of a drawing that can be seen, with some to spare, in the drawing's own units. */
export interface View {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Pixels to one unit. */
  scale: number;
}

type Frame = Pick<Element, 'clientWidth' | 'clientHeight'>;

const TILE_PIXELS = 100;
const SPARE_TILES = 2;

function sight(transform: ZoomTransform, frame: Frame): Omit<View, 'scale'> {
  const [left, top] = transform.invert([0, 0]);
  const [right, bottom] = transform.invert([frame.clientWidth, frame.clientHeight]);
  return { left, top, right, bottom };
}

/** Changes in steps, so that a small move needs nothing new drawn. */
export function viewThrough(transform: ZoomTransform, frame: Frame): View {
  const scale = 2 ** (Math.floor(Math.log2(transform.k) * 8) / 8);
  const tile = TILE_PIXELS / scale;
  const snap = (at: number, side: number): number =>
    (Math.round(at / tile) + side * SPARE_TILES) * tile;
  const { left, top, right, bottom } = sight(transform, frame);
  return {
    scale,
    left: snap(left, -1),
    top: snap(top, -1),
    right: snap(right, 1),
    bottom: snap(bottom, 1),
  };
}

export function covers(view: View, transform: ZoomTransform, frame: Frame): boolean {
  const { left, top, right, bottom } = sight(transform, frame);
  return left >= view.left && top >= view.top && right <= view.right && bottom <= view.bottom;
}

/** The CSS transform that makes a picture drawn through `from` look drawn through `to`. */
export function slide(from: ZoomTransform, to: ZoomTransform): string {
  const k = to.k / from.k;
  return `translate(${to.x - from.x * k}px, ${to.y - from.y * k}px) scale(${k})`;
}
