import { useEffect, useMemo, useState } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import { battleAfter, endOfBeat, isQuiet, type Scene, sceneAfter, stillOf } from './scene.ts';
import { useEvents } from './use-events.ts';

export interface Film {
  scene: Scene;
  /** More has happened than has been shown. */
  behind: boolean;
  catchUp(): void;
}

interface Frame {
  scene: Scene;
  /** How many events have been shown, and when the next may be. */
  shown: number;
  until: number;
}

/** Long enough to see it, and to read its dice. */
export function lengthOf({ lines }: Scene): number {
  return Math.min(2800, 650 + 380 * lines.filter(({ dice }) => dice).length);
}

function nextFrame(frame: Frame, events: readonly BattleEvent[]): Frame {
  const beatEnd = endOfBeat(events, frame.shown);
  const shown = isQuiet(events.slice(beatEnd)) ? events.length : beatEnd;
  const beat = events.slice(frame.shown, shown);
  const scene = sceneAfter(frame.scene.battle, beat);
  // A change of phase leaves the last dice on show.
  if (isQuiet(beat)) return { ...frame, shown, scene: { ...frame.scene, battle: scene.battle } };
  return { scene, shown, until: performance.now() + lengthOf(scene) };
}

function lastFrame(frame: Frame, events: readonly BattleEvent[]): Frame {
  let start = frame.shown;
  for (let end = start; !isQuiet(events.slice(end)); end = endOfBeat(events, end)) start = end;
  const { scene } = frame;
  const { battle } = sceneAfter(scene.battle, events.slice(frame.shown, start));
  return {
    ...nextFrame({ ...frame, scene: { ...scene, battle }, shown: start }, events),
    until: 0,
  };
}

/**
 * The battle as it is shown. A bot's whole turn arrives at once, so when `paced` it is played out a
 * beat at a time. What happened before the page opened is left to the replay.
 */
export function useFilm(battle: Battle, paced: boolean): Film {
  const events = useEvents().data;
  const [frame, setFrame] = useState<Frame>();
  const still = useMemo(() => stillOf(battle), [battle]);

  useEffect(() => {
    if (!events || frame?.shown === events.length) return;
    if (!frame) {
      setFrame({ scene: stillOf(battleAfter(events)), shown: events.length, until: 0 });
      return;
    }
    const isDue = !paced || isQuiet(events.slice(frame.shown));
    const timer = setTimeout(
      () => setFrame((paced ? nextFrame : lastFrame)(frame, events)),
      isDue ? 0 : frame.until - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [events, frame, paced]);

  if (!events || !frame) return { scene: still, behind: false, catchUp() {} };
  const unseen = events.slice(frame.shown);
  return {
    scene: frame.scene,
    behind: paced && frame.until > 0 && !isQuiet(unseen),
    catchUp: () => setFrame(unseen.length > 0 ? lastFrame(frame, events) : { ...frame, until: 0 }),
  };
}
