import { type ReactElement, useRef, useState } from 'react';
import type { CampaignMap, SectorId } from '../../../games/map-campaign/map/campaign-map.ts';
import { frame } from '../../../games/map-campaign/map/frame.ts';
import { isLandingZone } from '../../../games/map-campaign/map/sectors.ts';
import { MapBench } from '../../season/map-bench.tsx';
import type { Flag } from '../../shared/banner.tsx';
import { Button } from '../../shared/button.tsx';
import { Choice, type Options } from '../../shared/fields.tsx';
import { Sheet } from '../../shared/sheet.tsx';
import { useEdits } from '../../shared/use-edits.ts';
import { Board } from '../board/board.tsx';
import { TerrainSwatch } from '../board/legend.tsx';
import type { Tables } from '../board/marks.ts';
import { addSector, amend, moveHive, paint, removeSectors, toggleHive } from './edits.ts';
import { SectorForm } from './sector-form.tsx';
import { useShoals } from './use-shoals.ts';

interface MapEditorProps {
  map: CampaignMap;
  settings: Tables;
  picture?: string;
  onChange(map: CampaignMap): void;
}

type Tool = 'edit' | 'paint' | 'hive' | 'add' | 'remove';
type HiveEdit = 'move' | 'toggle';

const TOOLS: Options<Tool> = [
  ['edit', 'Edit'],
  ['paint', 'Paint'],
  ['hive', 'Hive city'],
  ['add', 'Add'],
  ['remove', 'Remove'],
];

const HINTS: Record<Tool, string> = {
  edit: 'Tap a sector to rename it, give it a rule or make it special.',
  paint: 'Tap or drag to paint. Two fingers move the map.',
  hive: 'Tap where the hive city should be.',
  add: 'Tap a + in the sea to add a sector there.',
  remove: 'Tap or drag to turn sectors into sea. Two fingers move the map.',
};

const HIVE_EDITS = { move: moveHive, toggle: toggleHive };
const HIVE_OPTIONS: Options<HiveEdit> = [
  ['move', 'Move the nearest'],
  ['toggle', 'Add or raze one'],
];

const NO_FLAGS: Flag[] = [];

export function MapEditor({ map, settings, picture, onChange }: MapEditorProps): ReactElement {
  const { terrains } = settings;
  const [tool, setTool] = useState<Tool>('edit');
  const [chosenBrush, setBrush] = useState<string>();
  const [hiveEdit, setHiveEdit] = useState<HiveEdit>('move');
  const [opened, setOpened] = useState<{ id: SectorId; from: CampaignMap }>();
  const { commit, refusal, previous } = useEdits(map, onChange);
  const { charted, marks, shoals } = useShoals(map, tool === 'add', picture !== undefined);
  const brush = (terrains.find(({ id }) => id === chosenBrush) ?? terrains[0])?.id ?? '';
  const sector = map.sectors.find(({ id }) => id === opened?.id);

  const brushOver = (ids: SectorId[]): CampaignMap =>
    tool === 'paint' ? paint(map, ids, brush) : removeSectors(map, ids);

  function add(id: SectorId): void {
    const shoal = shoals.get(id);
    if (!shoal) return;
    commit(() => {
      const larger = addSector(map, shoal, terrains);
      return picture ? larger : frame(larger.sectors);
    });
  }

  function onSelect(id: SectorId): void {
    if (tool === 'edit') setOpened({ id, from: map });
    else if (tool === 'add') add(id);
    else if (tool === 'hive') commit(() => HIVE_EDITS[hiveEdit](map, id, terrains), map);
    else commit(() => brushOver([id]), map);
  }

  // A whole stroke is one step to undo.
  const strokeStart = useRef(map);
  function onSweep(crossed: SectorId[]): void {
    if (crossed.length === 2) strokeStart.current = map;
    commit(() => brushOver(crossed), strokeStart.current);
  }

  return (
    <div className="stack tight">
      <MapBench<Tool>
        tools={TOOLS}
        tool={tool}
        hint={HINTS[tool]}
        onTool={setTool}
        onUndo={previous && (() => onChange(previous))}
        refusal={refusal}
      >
        <Board
          map={charted}
          settings={settings}
          flags={NO_FLAGS}
          marks={marks}
          picture={picture}
          selected={sector?.id}
          onSelect={onSelect}
          onSweep={tool === 'paint' || tool === 'remove' ? onSweep : undefined}
        />
      </MapBench>
      {tool === 'paint' && (
        <Choice<string>
          label="Terrain"
          value={brush}
          options={terrains.map((terrain) => [
            terrain.id,
            <>
              <TerrainSwatch terrain={terrain} /> {terrain.name}
            </>,
          ])}
          onChange={setBrush}
        />
      )}
      {tool === 'hive' && (
        <Choice<HiveEdit>
          label="Hive cities"
          value={hiveEdit}
          options={HIVE_OPTIONS}
          onChange={setHiveEdit}
        />
      )}
      <p className="faint small" role="status">
        {map.sectors.length} sectors, and {map.sectors.filter(isLandingZone).length} places to land.
      </p>
      {opened && sector && (
        <Sheet title={sector.name || 'Sector'} onClose={() => setOpened(undefined)}>
          <SectorForm
            details={sector}
            settings={settings}
            hive={sector.hive}
            onChange={(details) =>
              commit(() => amend(map, [{ ...sector, ...details }]), opened.from)
            }
          />

          <Button
            look="primary"
            onClick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}
          >
            Done
          </Button>
        </Sheet>
      )}
    </div>
  );
}
