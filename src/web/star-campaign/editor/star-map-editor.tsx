import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PlanetId, StarMap } from '../../../games/star-campaign/map/star-map.ts';
import type { Settings } from '../../../games/star-campaign/settings.ts';
import { MapBench } from '../../season/map-bench.tsx';
import { Button } from '../../shared/button.tsx';
import { type Options, TextField } from '../../shared/fields.tsx';
import { useEdits } from '../../shared/use-edits.ts';
import type { Point } from '../board/geometry.ts';
import { DrawingBoard } from './drawing-board.tsx';
import {
  addPlanet,
  movePlanet,
  planetIn,
  routeBetween,
  setRoute,
  setStarts,
  spotBeside,
  startsAt,
} from './edits.ts';
import { MapNotes } from './map-notes.tsx';
import { PlanetSheet } from './planet-sheet.tsx';
import { RouteField } from './route-field.tsx';
import './editor.css';

interface StarMapEditorProps {
  map: StarMap;
  settings: Pick<Settings, 'facilities'>;
  onChange(map: StarMap): void;
}

type Tool = 'edit' | 'move' | 'add' | 'routes' | 'starts';

const TOOLS: Options<Tool> = [
  ['edit', 'Edit'],
  ['move', 'Move'],
  ['add', 'Add'],
  ['routes', 'Routes'],
  ['starts', 'Starts'],
];

const HINTS: Record<Tool, string> = {
  edit: 'Tap a planet to change it, its locations and their secrets, or to remove it.',
  move: 'Drag a planet, or tap it and then where it should go. Two fingers move the map.',
  add: 'Tap empty space for a new planet, or tap a planet to give it a new neighbour.',
  routes: 'Tap two planets to join them, or to lengthen or remove their route.',
  starts: 'Tap a planet to make it a start, or to stop it being one.',
};

const NUDGES = [
  ['left', ArrowLeft, -30, 0],
  ['up', ArrowUp, 0, -30],
  ['down', ArrowDown, 0, 30],
  ['right', ArrowRight, 30, 0],
] as const;

export function StarMapEditor({ map, settings, onChange }: StarMapEditorProps): ReactElement {
  const [tool, setTool] = useState<Tool>('edit');
  const [heldId, hold] = useState<PlanetId>();
  const [ends, setEnds] = useState<[PlanetId, PlanetId]>();
  /** The map as it was when a planet's sheet opened, since a whole visit is one step to undo. */
  const [opened, setOpened] = useState<StarMap>();
  const { commit, refusal, previous } = useEdits(map, onChange);
  const held = map.planets.find(({ id }) => id === heldId);
  const route = ends && routeBetween(map, ...ends);

  function pickUp(chosen: Tool): void {
    setTool(chosen);
    hold(undefined);
    setEnds(undefined);
  }

  function move(id: PlanetId, to: Point): void {
    hold(id);
    commit(() => movePlanet(map, id, to));
  }

  function add(at: Point, neighbour?: PlanetId): void {
    const grown = commit(() => addPlanet(map, at, neighbour));
    hold(grown?.planets.at(-1)?.id);
    setOpened(grown);
  }

  function join(to: PlanetId): void {
    const from = held?.id;
    hold(from ? undefined : to);
    setEnds(from && from !== to ? [from, to] : undefined);
    if (!from || from === to || routeBetween(map, from, to)) return;
    commit(() => setRoute(map, { from, to, turns: 1 }));
  }

  const onPlanet: Record<Tool, (id: PlanetId) => void> = {
    edit(id) {
      hold(id);
      setOpened(map);
    },
    move: hold,
    add: (id) => add(spotBeside(map, id), id),
    routes: join,
    starts: (id) => commit(() => setStarts(map, id, startsAt(map, id) > 0 ? 0 : 1)),
  };

  function onSpace(at: Point): void {
    if (tool === 'add') add(at);
    else if (tool === 'move' && held) move(held.id, at);
    else hold(undefined);
  }

  return (
    <div className="stack tight">
      <MapBench<Tool>
        tools={TOOLS}
        tool={tool}
        hint={HINTS[tool]}
        onTool={pickUp}
        onUndo={previous && (() => onChange(previous))}
        refusal={refusal}
      >
        <DrawingBoard
          map={map}
          selected={held?.id}
          onPlanet={onPlanet[tool]}
          onSpace={onSpace}
          onDrag={tool === 'move' ? move : undefined}
        />
      </MapBench>
      {tool === 'move' && held && (
        <div className="row nowrap">
          <span className="grow">{held.name}</span>
          {NUDGES.map(([way, Arrow, x, y]) => (
            <Button
              key={way}
              className="icon"
              aria-label={`Move ${way}`}
              onClick={() => move(held.id, { x: held.x + x, y: held.y + y })}
            >
              <Arrow />
            </Button>
          ))}
        </div>
      )}
      {route && (
        <RouteField
          label={`${planetIn(map, route.from).name} to ${planetIn(map, route.to).name}`}
          {...{ map, route }}
          onChange={(changed) => commit(() => changed)}
        />
      )}
      {tool === 'starts' && map.starts.length > 0 && (
        <p className="small">
          In the order that players join:{' '}
          {map.starts.map((id) => planetIn(map, id).name).join(', ')}.
        </p>
      )}
      <MapNotes map={map} />
      <TextField
        label="Sector name"
        value={map.name}
        maxLength={60}
        required
        onChange={(name) => commit(() => ({ ...map, name }))}
      />
      {opened && held && (
        <PlanetSheet
          {...{ map, settings }}
          planet={held}
          onChange={(changed) => commit(() => changed, opened)}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
