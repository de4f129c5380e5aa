import { z } from 'zod';
import type { Game } from '../../../kernel/game.ts';
import { accept } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import { botSeatCommands } from '../../../season/bot-seats.ts';
import { zoneSchema } from '../../../season/calendar.ts';
import { seasonParts } from '../../../season/game-parts.ts';
import { organiserCommands, title } from '../../../season/organisers.ts';
import { paperwork } from '../../../season/results.ts';
import { seatCommands } from '../../../season/seats.ts';
import { tablework } from '../../../season/tables.ts';
import { applyLeague, beginLeague } from './apply.ts';
import { reviseAwards } from './awards.ts';
import { checkInCommands } from './check-in.ts';
import { type LeagueEvent, leagueCommand } from './events.ts';
import { awardsQuestion, judgingCommands } from './judging.ts';
import type { League } from './league.ts';
import { listQuestion, teamListCommands } from './lists.ts';
import { narrate } from './narrate.ts';
import { pairingCommands, pairingQuestion } from './pairing.ts';
import { referee, tabletop } from './referee.ts';
import { clockCommand, makeUpTime, timeDeadline, timeQuestion } from './round-clock.ts';
import { stageOf } from './schedule.ts';
import { settingsSchema } from './settings.ts';
import { type LeagueView, viewOf } from './view.ts';

const termsSchema = z.object({ zone: zoneSchema, settings: settingsSchema });
const setupSchema = termsSchema.extend({ title });

export type LeagueSetup = z.input<typeof setupSchema>;

/** CLUB-9. A round keeps the mission and the time that it was paired with. */
const changeSettings = leagueCommand({
  by: 'organiser',
  args: termsSchema,
  run(play, terms) {
    const week = play.state.rounds.at(-1)?.week ?? 0;
    if (terms.settings.weeks.length < week) {
      refuse('played', `Week ${week} has been played, so it cannot be taken out.`, 'KT-5');
    }
    play.announce({ type: 'settings-changed', ...terms });
    reviseAwards(play);
  },
});

const results = paperwork(referee);
const tables = tablework(referee, tabletop);

export const killTeamLeague: Game<League, LeagueEvent, LeagueView> = {
  id: 'kill-team-league',
  name: 'Kill Team league',
  version: 1,

  found(input, { id, name }, demo) {
    const setup = accept(setupSchema, input);
    return { type: 'league-founded', ...setup, schedule: null, demo, founder: { id, name } };
  },
  begin: beginLeague,
  apply: applyLeague,

  // Each step of a league is somebody's command, so nothing is ever half done.
  firstFrame: { procedure: 'league', step: 'open' },
  procedures: { league: { open: () => 'wait' } },
  questions: {
    list: listQuestion,
    ...results.questions,
    ...tables.questions,
    time: timeQuestion,
    pairing: pairingQuestion,
    awards: awardsQuestion,
  },
  commands: {
    ...seatCommands,
    ...botSeatCommands,
    ...organiserCommands,
    ...results.commands,
    ...tables.commands,
    ...teamListCommands,
    ...checkInCommands,
    ...pairingCommands,
    ...judgingCommands,
    'set-clock': clockCommand,
    'make-up-time': makeUpTime,
    'set-up': changeSettings,
  },

  ...seasonParts<League>(stageOf, ({ awards }) => awards?.veteranSergeant ?? []),
  deadline: timeDeadline,
  view: viewOf,
  narrate,
};
