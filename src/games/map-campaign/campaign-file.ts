import { z } from 'zod';
import { refuse } from '../../kernel/refusal.ts';
import type { FileFormat } from '../../kernel/yaml.ts';
import { readCampaignYaml, writeCampaignYaml } from '../../season/campaign-yaml.ts';
import {
  type CampaignMap,
  campaignMapSchema,
  MAX_SECTORS,
  type Sector,
} from './map/campaign-map.ts';
import { checkMap } from './map/check-map.ts';
import { type Settings, settingsSchema } from './settings.ts';

export interface CampaignFile {
  settings?: Settings;
  map?: CampaignMap;
}

const { sectors } = campaignMapSchema.shape;
const { centre, outline } = sectors.element.shape;

// Points are text, as in SVG, which is shorter than nested lists and far quicker to parse.
const pointsText = z.string('needs points such as "0,0 100,0 50,87"').transform((text, context) =>
  text
    .trim()
    .split(/(?<![\s,])\s+(?![\s,])/)
    .map((pair) => {
      const point = pair.split(',').map((axis) => (axis.trim() ? Number(axis) : Number.NaN));
      if (point.length !== 2 || point.some(Number.isNaN)) {
        context.addIssue(`"${pair.slice(0, 20)}" is not a point such as 50,87`);
      }
      return point;
    }),
);

const writtenSector = sectors.element
  .extend({
    centre: pointsText
      .refine((points) => points.length === 1, 'needs just one point')
      .transform((points): unknown => points[0])
      .pipe(centre),
    outline: pointsText.transform((points): unknown => points).pipe(outline),
  })
  .strict();

const CAMPAIGN_FILE: FileFormat<CampaignFile> = {
  format: 'warclerk-map-campaign',
  version: 1,
  called: 'a map campaign file',
  schema: z.strictObject({
    settings: settingsSchema.optional(),
    map: campaignMapSchema
      .extend({ sectors: z.array(writtenSector).pipe(sectors as z.ZodType<Sector[], Sector[]>) })
      .strict()
      .optional(),
  }),
};

function written({ id, name, terrain, neighbours, centre, outline, ...rest }: Sector): object {
  return {
    id,
    name,
    terrain,
    ...rest,
    neighbours,
    centre: `${centre}`,
    outline: outline.join(' '),
  };
}

export function campaignToYaml({ settings, map }: CampaignFile): string {
  return writeCampaignYaml(CAMPAIGN_FILE, {
    settings,
    map: map && { ...map, sectors: map.sectors.map(written) },
  });
}

/** A map that comes alone is the caller's to check, against the settings that it will join. */
export function readCampaignFile(text: string): CampaignFile {
  // Before it is parsed, which takes seconds at this size.
  if (text.split(/\boutline"?:/, MAX_SECTORS + 2).length > MAX_SECTORS + 1)
    refuse('too-big', `A map can have at most ${MAX_SECTORS} sectors.`);
  const file = readCampaignYaml(CAMPAIGN_FILE, text);
  if (file.settings && file.map) checkMap(file.map, file.settings);
  return file;
}
