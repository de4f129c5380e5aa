import type { ReactElement } from 'react';
import type { CampaignMap } from '../../../games/map-campaign/map/campaign-map.ts';
import { UNKNOWN_SPECIAL } from '../../../games/map-campaign/map/sectors.ts';
import type { Terrain } from '../../../games/map-campaign/settings.ts';
import { glyphAt } from './glyphs.ts';
import type { Tables } from './marks.ts';
import { bonusToken, fortToken, specialToken, TOKENS } from './tokens.tsx';
import './board.css';

export function Sign({ children }: { children: ReactElement }): ReactElement {
  return (
    <svg className="board-sign" viewBox="-17 -17 34 34" aria-hidden="true">
      {children}
    </svg>
  );
}

export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactElement {
  return (
    <Sign>
      <g>
        <rect x={-15} y={-15} width={30} height={30} rx={4} fill={terrain.colour} stroke="#0006" />
        <path className="board-glyphs" d={glyphAt(terrain.id, [0, 0])} />
      </g>
    </Sign>
  );
}

/** The key to a map: only the terrain and the places that are on it. */
export function Legend({ map, settings }: { map: CampaignMap; settings: Tables }): ReactElement {
  const { sectors } = map;
  const used = new Set(sectors.map((sector) => sector.terrain));
  const found = new Set(sectors.map((sector) => sector.special));
  const specials = [{ id: UNKNOWN_SPECIAL, name: 'Unexplored' }, ...settings.specials].filter(
    ({ id }) => found.has(id),
  );
  const signs: [meaning: string, token: ReactElement | false][] = [
    ['Hive city', sectors.some((sector) => sector.hive) && TOKENS.hive],
    ['Guarded', specials.length > 0 && specialToken('', true)],
    ['Battle', TOKENS.battle],
    ['Fortified', fortToken(1)],
    ['Local rule', sectors.some((sector) => sector.localRule) && TOKENS.localRule],
    ['Bonus VP', sectors.some((sector) => sector.bonusVp) && bonusToken(1)],
  ];
  const entry = (key: string, sign: ReactElement, meaning: string): ReactElement => (
    <li key={key}>
      {sign} {meaning}
    </li>
  );
  return (
    <ul className="board-legend small" aria-label="Map key">
      {settings.terrains
        .filter(({ id }) => used.has(id))
        .map((terrain) => entry(terrain.id, <TerrainSwatch terrain={terrain} />, terrain.name))}
      {specials.map(({ id, name }) => entry(id, <Sign>{specialToken(id)}</Sign>, name))}
      {signs.map(([meaning, token]) => token && entry(meaning, <Sign>{token}</Sign>, meaning))}
    </ul>
  );
}
