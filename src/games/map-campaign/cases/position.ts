import { z } from 'zod';
import { some } from '../../../kernel/cases/case-file.ts';
import type { Opening, Stage } from '../../../kernel/cases/dialect.ts';
import { accept } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { instantOf } from '../../../season/calendar.ts';
import { name, seatNamed } from '../../../season/cases/names.ts';
import { playUpTo, seasonPosition } from '../../../season/cases/position.ts';
import { type CampaignMap, sectorDetailsSchema } from '../map/campaign-map.ts';
import { squareMap } from '../map/squares.ts';
import type { CampaignView } from '../view.ts';
import { sectorId, sectorNamed } from './names.ts';

export const writtenDetails = sectorDetailsSchema.partial().strict();

const positionSchema = seasonPosition.extend({
  map: z
    .string()
    .regex(/^\d+ ?[x×] ?\d+$/i, 'needs columns and rows, such as 4 x 4')
    .default('4 x 4'),
  hive: some(name).default([]),
  sectors: z.record(z.string(), writtenDetails).default({}),
  /** Each with the sectors that they hold, in their order of landing. */
  players: z.record(z.string(), some(name).nullable(), 'needs names, each with its sectors'),
});

type Position = z.infer<typeof positionSchema>;

function mapOf({ map: size, hive, sectors }: Position): CampaignMap {
  const [columns = 0, rows = 0] = size.split(/[x×]/i).map(Number);
  const map = squareMap(columns, rows);
  for (const sector of hive) sectorNamed(map.sectors, sector).hive = true;
  for (const [sector, details] of Object.entries(sectors)) {
    Object.assign(sectorNamed(map.sectors, sector), details);
  }
  return map;
}

/** Takes back the landing zones that were chosen by default, and hands out the position's sectors. */
function deal(stage: Stage<CampaignView>, players: Position['players']): void {
  const view = stage.view();
  const holders = new Map<string, string>();
  for (const [player, sectors] of Object.entries(players)) {
    for (const sector of sectors ?? []) {
      if (holders.has(sectorId(view, sector))) refuse('bad-case', `${sector} is held twice.`);
      holders.set(sectorId(view, sector), seatNamed(view, player));
    }
  }
  for (const sector of Object.keys(view.sectors)) {
    stage.run({ type: 'set-controller', sector, controller: holders.get(sector) ?? null });
  }
}

export function openPosition(written: unknown): Opening<CampaignView> {
  const position = accept(positionSchema, written);
  const { settings, zone, schedule, now, players, turn } = position;
  if (turn === 0 && Object.values(players).some((sectors) => sectors?.length)) {
    refuse('bad-case', 'Nobody holds a sector in turn 0.');
  }
  return {
    setup: { title: 'A case', settings, zone, schedule, map: mapOf(position) },
    now: instantOf(now, zone),
    play(stage) {
      playUpTo(stage, Object.keys(players), turn);
      if (turn > 0) deal(stage, players);
    },
  };
}
