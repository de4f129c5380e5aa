import { SAMPLE_ARMIES } from '../forces/samples/sample-armies.ts';
import type { CampaignSetup } from '../games/map-campaign/game.ts';
import { generateMap } from '../games/map-campaign/map/generate.ts';
import type { CampaignView } from '../games/map-campaign/view.ts';
import { type SeatId, SPECTATOR, type Viewer } from '../kernel/audience.ts';
import type { Dice } from '../kernel/dice.ts';
import type { Action } from '../kernel/dispatch.ts';
import type { Match } from '../kernel/match.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { must } from '../kernel/refusal.ts';
import { campaignerAnswer } from './campaigner.ts';
import { seatedAt } from './simulator.ts';

/** A game played part of the way, for a newcomer to look round. */
export interface Demo {
  setup(zone: string): unknown;
  /** `run` acts as the founder, unless it is given a viewer. */
  play(match: Match, run: (action: Action, viewer?: Viewer) => void, dice: Dice): void;
}

const PLAYERS = 4;
const FIRST_TURN_TO_STOP_AT = 5;

function seated(seat: SeatId): Viewer {
  return { ...SPECTATOR, seats: [seat] };
}

/** Stops where there is most to try: pins to place, and a postponed battle to report. */
export const mapCampaignDemo: Demo = {
  setup: (zone): CampaignSetup => ({
    title: 'The Cinder Coast',
    map: generateMap({ players: PLAYERS, shape: 'regions', seed: 'cinder coast' }),
    zone,
  }),

  play(match, run, dice) {
    const view = (viewer = SPECTATOR): CampaignView =>
      match.game.view(match.state, viewer) as CampaignView;
    const answer = (open: Prompt): void => {
      const { viewer, prompt } = seatedAt(match, open);
      const answer = campaignerAnswer(view(viewer), prompt, dice);
      run({ type: 'answer', prompt: prompt.id, answer }, viewer);
    };

    for (const [index, army] of SAMPLE_ARMIES.slice(0, PLAYERS).entries()) {
      const seat = `p${index + 1}`;
      run({ type: 'add-seat', name: army.name });
      run({ type: 'enter-list', seat, list: army.lists[1500] }, seated(seat));
    }
    run({ type: 'start' });
    for (;;) {
      const prompt = match.openPrompts().find(({ answered }) => !answered);
      const { turn } = view();
      if (
        !prompt ||
        (prompt.kind === 'order' &&
          turn > FIRST_TURN_TO_STOP_AT &&
          match.openPrompts().some(({ kind }) => kind === 'result'))
      )
        return;
      if (prompt.kind === 'result' && turn >= FIRST_TURN_TO_STOP_AT) {
        run({
          type: 'close',
          deadline: must(prompt.deadline ?? match.game.deadline(match.state), 'deadline').id,
        });
      } else {
        answer(prompt);
      }
    }
  },
};
