import { useState } from 'react';
import { readCampaignFile } from '../../../games/map-campaign/campaign-file.ts';
import type { CampaignMap } from '../../../games/map-campaign/map/campaign-map.ts';
import { checkMap } from '../../../games/map-campaign/map/check-map.ts';
import type { Settings } from '../../../games/map-campaign/settings.ts';
import { refuse } from '../../../kernel/refusal.ts';

export interface SetUp {
  settings: Settings;
  map: CampaignMap;
}

export interface SetUpDraft extends SetUp {
  change(changes: Partial<SetUp>): void;
  /** Takes whatever the file holds, or refuses it and changes nothing. Says what it took. */
  load(file: File): Promise<string>;
}

/** Once play has begun the map is `fixed`, and a file gives only its settings. */
export function useSetUp(first: () => SetUp, fixed = false): SetUpDraft {
  const [setUp, setSetUp] = useState(first);
  return {
    ...setUp,
    change: (changes) => setSetUp((last) => ({ ...last, ...changes })),
    async load(file) {
      const read = readCampaignFile(await file.text());
      if (fixed && !read.settings)
        refuse('started', 'Play has begun, so the map cannot be replaced.');
      const map = fixed ? undefined : read.map;
      const loaded = { settings: read.settings ?? setUp.settings, map: map ?? setUp.map };
      checkMap(loaded.map, loaded.settings);
      setSetUp(loaded);
      return [map && 'the map', read.settings && 'the rules'].filter(Boolean).join(' and ');
    },
  };
}
