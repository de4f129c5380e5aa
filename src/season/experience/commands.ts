import { z } from 'zod';
import { unitReportSchema } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Command } from '../../kernel/game.ts';
import { key, paragraph } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { type SeasonEvent, type SeasonPlay, seasonCommand } from '../events.ts';
import type { ExperienceSettings } from '../experience-settings.ts';
import type { Season } from '../season.ts';
import { matchHonoursToPoints } from './honours.ts';
import { type Veteran, veteranOf } from './veteran.ts';

type Experienced = Season & { settings: { experience: ExperienceSettings } };

const ofUnit = z.object({ seat: key, unit: unitReportSchema.shape.name });

function recordOf(season: Season, seat: SeatId, unit: string): Veteran {
  return veteranOf(season, seat, unit) ?? refuse('no-such-unit', `${unit} has no record yet.`);
}

export const experienceCommands: Record<string, Command<Experienced, SeasonEvent>> = {
  'choose-column': seasonCommand({
    by: 'seat',
    args: ofUnit.extend({ column: unitReportSchema.shape.column.unwrap() }),
    run(play, { seat, unit, column }) {
      const { name, vehicle } = recordOf(play.state, seat, unit);
      if (column === 'vehicle' && !vehicle)
        refuse('not-a-vehicle', `${name} is not a vehicle.`, 'CORE-115');
      play.announce({ type: 'column-chosen', seat, unit: name, column });
    },
  }),

  'set-experience': seasonCommand({
    by: 'organiser',
    args: ofUnit.extend({
      points: z.int().min(0).max(100_000),
      reason: paragraph(500).default(''),
    }),
    run(play: SeasonPlay<Experienced>, { seat, unit, points, reason }) {
      const settings = play.state.settings.experience;
      const veteran = recordOf(play.state, seat, unit);
      if (settings.system !== 'points')
        refuse('no-points', 'Units earn no experience points here.');
      play.announce({ type: 'experience-set', seat, unit: veteran.name, points, reason });
      matchHonoursToPoints(play, { settings, seat, veteran });
    },
  }),
};
