import { z } from 'zod';
import { accept } from '../../kernel/input.ts';
import type { FileFormat } from '../../kernel/yaml.ts';
import { readCampaignYaml, writeCampaignYaml } from '../../season/campaign-yaml.ts';
import { checkMap } from './map/check-map.ts';
import { keepFacilities } from './map/keep-facilities.ts';
import { type StarMap, starMapSchema } from './map/star-map.ts';
import { type Settings, settingsSchema } from './settings.ts';

export interface MapAndRules {
  settings: Settings;
  map: StarMap;
}

export interface CampaignFile {
  /** Only those that the file gives. */
  settings?: Partial<Settings>;
  map?: StarMap;
}

/** Without their defaults, which would overwrite whatever the file does not mention. */
const givenSettings = z.strictObject(
  Object.fromEntries(
    Object.entries(settingsSchema.shape).map(([name, setting]) => {
      const hasDefault = setting instanceof z.ZodDefault || setting instanceof z.ZodPrefault;
      return [name, z.optional(hasDefault ? setting.unwrap() : setting)];
    }),
  ),
) as z.ZodType<Partial<Settings>>;

const CAMPAIGN_FILE: FileFormat<CampaignFile> = {
  format: 'warclerk-star-campaign',
  version: 1,
  called: 'a star campaign file',
  schema: z.strictObject({ settings: givenSettings.optional(), map: starMapSchema.optional() }),
};

export function campaignToYaml({ settings, map }: CampaignFile): string {
  return writeCampaignYaml(CAMPAIGN_FILE, { settings, map });
}

/** Whether its parts fit each other, and what they will join, is for `withFile` to say. */
export function readCampaignFile(text: string): CampaignFile {
  return readCampaignYaml(CAMPAIGN_FILE, text);
}

/** Replaces only what the file gives, or refuses if the result would not hold together. */
export function withFile(current: MapAndRules, file: CampaignFile): MapAndRules {
  const settings = accept(settingsSchema, { ...current.settings, ...file.settings });
  const map = file.map ?? keepFacilities(current.map, settings.facilities);
  checkMap(map, settings);
  return { settings, map };
}
