import { select } from 'd3-selection';
import {
  type D3ZoomEvent,
  type ZoomBehavior,
  type ZoomTransform,
  zoom,
  zoomIdentity,
  zoomTransform,
} from 'd3-zoom';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type FocusEvent,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Button } from './button.tsx';
import { covers, slide, type View, viewThrough } from './viewport.ts';
import './pan-zoom.css';

type Point = [x: number, y: number];
type ZoomEvent = D3ZoomEvent<HTMLDivElement, unknown>;

interface PanZoomProps {
  label: string;
  width: number;
  height: number;
  /** Where to open, and how close, if the whole drawing fits only at a scale under `below`. */
  opening?: { centre: Point; scale: number; below: number };
  /** Brought into sight whenever it changes. */
  reveal?: Point;
  /** Shown together, from further off if need be, for as long as they are given. */
  span?: Point[];
  /** Leaves one-finger and left-button drags to the drawing. Two fingers still move it. */
  drawing?: boolean;
  children(view: View): ReactNode;
}

const STEP = 1.6;
const CLOSEST = 2.5;
/** The strip at the foot of the frame that the buttons cover, out of which the drawing is fitted. */
const BUTTON_STRIP = 52;
/** A press that wanders further than this many pixels is a drag, not a tap. */
const TAP_SLOP = 6;
/** Nearer than this many pixels to the frame's edge is out of sight. */
const SIGHT_MARGIN = 16;
const PAN_KEYS: Record<string, Point> = {
  ArrowLeft: [80, 0],
  ArrowRight: [-80, 0],
  ArrowUp: [0, 80],
  ArrowDown: [0, -80],
};

function clearHeight(frame: HTMLDivElement): number {
  return frame.clientHeight - BUTTON_STRIP;
}

function isInSight(frame: HTMLDivElement, point: Point): boolean {
  const [x, y] = zoomTransform(frame).apply(point);
  return Math.min(x, y, frame.clientWidth - x, clearHeight(frame) - y) > SIGHT_MARGIN;
}

function bringIntoSight(
  zoomer: ZoomBehavior<HTMLDivElement, unknown>,
  frame: HTMLDivElement | null,
  point: Point,
): void {
  if (frame && !isInSight(frame, point)) zoomer.translateTo(select(frame), ...point);
}

/** Returns what zooms in again, unless the user has chosen a scale of their own by then. */
function stepBack(
  zoomer: ZoomBehavior<HTMLDivElement, unknown>,
  frame: HTMLDivElement,
  [left, top]: Point,
  [right, bottom]: Point,
): () => void {
  const { k: close } = zoomTransform(frame);
  const across = (frame.clientWidth - 2 * SIGHT_MARGIN) / (right - left);
  const down = (clearHeight(frame) - 2 * SIGHT_MARGIN) / (bottom - top);
  zoomer.scaleTo(select(frame), Math.min(close, across, down));
  if (!isInSight(frame, [left, top]) || !isInSight(frame, [right, bottom]))
    zoomer.translateTo(select(frame), (left + right) / 2, (top + bottom) / 2);
  const { k: far } = zoomTransform(frame);
  return () => {
    if (far < close && zoomTransform(frame).k === far) zoomer.scaleTo(select(frame), close);
  };
}

/** An SVG drawing that fills its parent and moves by touch, mouse, buttons and keys. */
export function PanZoom(props: PanZoomProps): ReactElement {
  const { label, width, height, opening, reveal, span = [], drawing, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const layer = useRef<SVGGElement>(null);
  const [view, setView] = useState<View>();
  const [zoomer] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(TAP_SLOP));

  const zoomBy = (factor: number): void => {
    if (frame.current) zoomer.scaleBy(select(frame.current), factor);
  };
  // The smallest scale allowed is the one that fits.
  const showAll = (): void => zoomBy(0);

  const open = useEffectEvent((element: HTMLDivElement, fitting: number): void => {
    const isTooSmall = opening && fitting < opening.below;
    const centre = isTooSmall ? opening.centre : ([width / 2, height / 2] as const);
    zoomer.transform(select(element), zoomIdentity.scale(isTooSmall ? opening.scale : fitting));
    zoomer.translateTo(select(element), centre[0], centre[1]);
  });

  const startsGesture = useEffectEvent((event: MouseEvent | TouchEvent): boolean => {
    if (event.type === 'wheel') return true;
    if ('touches' in event) return !drawing || event.touches.length > 1;
    return event.button === 1 || (event.button === 0 && !drawing);
  });

  useLayoutEffect(() => {
    const element = frame.current;
    const sheet = layer.current?.closest('div');
    if (!element || !sheet) return;
    let drawn: { transform: ZoomTransform; view: View } | undefined;
    const redraw = (transform: ZoomTransform): void => {
      const next = viewThrough(transform, element);
      drawn = { transform, view: next };
      sheet.style.transform = '';
      layer.current?.setAttribute('transform', transform.toString());
      setView((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    zoomer
      .filter((event) => startsGesture(event))
      .extent(() => [
        [0, 0],
        [element.clientWidth, clearHeight(element)],
      ])
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      // A gesture only slides the picture already drawn, which costs the same for any drawing.
      .on('zoom', ({ transform }: ZoomEvent) => {
        if (!drawn || !covers(drawn.view, transform, element)) redraw(transform);
        else sheet.style.transform = slide(drawn.transform, transform);
      })
      .on('end', () => redraw(zoomTransform(element)));
    // Two quick taps are two choices, not a zoom.
    select(element).call(zoomer).on('dblclick.zoom', null);

    let lastFitting: number | undefined;
    const resizes = new ResizeObserver(() => {
      const fitting = Math.min(element.clientWidth / width, clearHeight(element) / height);
      if (fitting <= 0) return;
      zoomer.scaleExtent([fitting, Math.max(CLOSEST, fitting)]);
      if (lastFitting === undefined) open(element, fitting);
      else zoomer.scaleBy(select(element), zoomTransform(element).k === lastFitting ? 0 : 1);
      lastFitting = fitting;
    });
    resizes.observe(element);
    return () => {
      resizes.disconnect();
      select(element).on('.zoom', null);
    };
  }, [zoomer, width, height]);

  const [revealX, revealY] = reveal ?? [];
  useEffect(() => {
    if (revealX === undefined || revealY === undefined) return;
    bringIntoSight(zoomer, frame.current, [revealX, revealY]);
  }, [zoomer, revealX, revealY]);

  const [xs, ys] = [span.map(([x]) => x), span.map(([, y]) => y)];
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const isSpanning = view !== undefined && span.length > 0;
  useEffect(() => {
    if (!isSpanning || !frame.current) return undefined;
    return stepBack(zoomer, frame.current, [left, top], [right, bottom]);
  }, [zoomer, isSpanning, left, top, right, bottom]);

  // A browser cannot scroll a drawing to whatever the keyboard has reached, so we do.
  function onFocus({ target }: FocusEvent): void {
    if (!(target instanceof SVGGraphicsElement) || !target.matches(':focus-visible')) return;
    const { x, y, width, height } = target.getBBox();
    bringIntoSight(zoomer, frame.current, [x + width / 2, y + height / 2]);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const pan = PAN_KEYS[event.key];
    if (!frame.current || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    const { k } = zoomTransform(frame.current);
    if (pan) zoomer.translateBy(select(frame.current), pan[0] / k, pan[1] / k);
    else if (event.key === '+' || event.key === '=') zoomBy(STEP);
    else if (event.key === '-') zoomBy(1 / STEP);
    else if (event.key === '0') showAll();
    else return;
    event.preventDefault();
  }

  return (
    <fieldset className="pan-zoom" aria-label={label} onFocus={onFocus} onKeyDown={onKeyDown}>
      <div ref={frame} className="pan-zoom-frame">
        {/* Sliding the SVG itself would make the browser lay it out again. */}
        <div className="pan-zoom-sheet">
          <svg role="presentation">
            <g ref={layer}>{view && children(view)}</g>
          </svg>
        </div>
      </div>
      <div className="pan-zoom-buttons screen-only" style={{ height: BUTTON_STRIP }}>
        <Button aria-label="Zoom in" onClick={() => zoomBy(STEP)}>
          <Plus />
        </Button>
        <Button aria-label="Zoom out" onClick={() => zoomBy(1 / STEP)}>
          <Minus />
        </Button>
        <Button aria-label="Fit to screen" onClick={showAll}>
          <Maximize />
        </Button>
      </div>
    </fieldset>
  );
}
