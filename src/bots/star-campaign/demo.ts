import type { CampaignSetup } from '../../games/star-campaign/game.ts';
import { generateStarMap } from '../../games/star-campaign/map/generate.ts';
import type { Packet } from '../../games/star-campaign/packet.ts';
import type { CampaignView } from '../../games/star-campaign/view.ts';
import { must } from '../../kernel/refusal.ts';
import type { Demo } from '../demo.ts';
import { seatedAt } from '../simulator.ts';
import { admiralAnswer } from './admiral.ts';
import { ARMY_BOOKS } from './recruiting.ts';
import { enlist } from './simulation.ts';

const PLAYERS = 4;
const FIRST_TURN_TO_STOP_AT = 5;
const LAST_TURN_TO_STOP_AT = 9;

/** Locations with facilities, a fixed unit with an honour, an enemy army in sight and leave to move. */
export function hasMuchToShow(
  { realm, sites, histories, sightings }: Packet,
  turn: number,
): boolean {
  return (
    realm.held.filter((id) => Object.keys(sites[id]?.facilities ?? {}).length > 0).length > 1 &&
    Object.values(histories).some((lines) => lines.some(({ rule }) => rule === 'CORE-115')) &&
    sightings.armies.length > 0 &&
    realm.groundedIn !== turn
  );
}

/** Stops where the first player has most to try, with everybody's orders still to give. */
export const starCampaignDemo: Demo = {
  setup: (zone): CampaignSetup => ({
    title: 'The War for the Esketh Gulf',
    map: generateStarMap({ players: PLAYERS, seed: 'ember' }),
    zone,
  }),

  play(match, run, dice) {
    const armies = Object.values(ARMY_BOOKS).slice(0, PLAYERS);
    for (const action of enlist(armies.map(({ name }) => name))) run(action);
    for (;;) {
      const open = match.openPrompts().find(({ answered }) => !answered);
      const { viewer, prompt } = seatedAt(match, must(open, 'prompt'));
      const view = match.game.view(match.state, viewer) as CampaignView;
      const first = prompt.kind === 'orders' && view.packets.p1;
      if (
        first &&
        view.turn >=
          (hasMuchToShow(first, view.turn) ? FIRST_TURN_TO_STOP_AT : LAST_TURN_TO_STOP_AT)
      )
        return;
      const answer = admiralAnswer(view, prompt, dice);
      if (answer === undefined) run({ type: 'apply-default', prompt: prompt.id });
      else run({ type: 'answer', prompt: prompt.id, answer }, viewer);
    }
  },
};
