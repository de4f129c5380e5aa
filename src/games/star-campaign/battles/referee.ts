import { z } from 'zod';
import type { SeatId } from '../../../kernel/audience.ts';
import { key, paragraph } from '../../../kernel/input.ts';
import type { Referee } from '../../../season/results.ts';
import { areFriends, type Campaign, siteOf } from '../campaign.ts';
import { armiesByLocation } from '../deployment.ts';
import type { CampaignEvent, CampaignPlay } from '../events.ts';
import { changeSite } from '../events.ts';
import { facilitiesSchema } from '../map/star-map.ts';
import { handOver, settleControl } from '../turn/control.ts';
import { reviseSupply } from '../turn/new-supply.ts';
import { fallBack, sendTo } from '../turn/retreats.ts';
import { type Battle, type Claim, winnersOf } from './battle.ts';
import { armiesIn } from './forces.ts';
import { defendingLeader, judgeVictory } from './victory.ts';

/** Who held the location as the battle's turn began. */
function holderBefore({ conquests }: Campaign, { location, turn }: Battle): SeatId | null {
  return (
    conquests.findLast((conquest) => conquest.location === location && conquest.turn < turn)
      ?.holder ?? null
  );
}

/**
 * CLUB-7. Until the next orders are carried out, the location and the armies follow a corrected
 * result: the winners come back, and the losers fall back.
 */
function refight(play: CampaignPlay, battle: Battle): void {
  const { state } = play;
  const { location } = battle;
  const cleanedUp = state.turn === battle.turn + 1 && state.phase !== 'battles';
  if (
    !location ||
    battle.kind !== 'location' ||
    !(cleanedUp || (state.phase === 'over' && state.turn === battle.turn))
  )
    return;
  const winners = winnersOf(battle);
  for (const seat of winners) {
    for (const army of armiesIn(state, battle, seat)) {
      if (army.at.location !== location && army.units.length > 0)
        sendTo(play, { seat, army }, { location }, 'CLUB-7');
    }
  }
  const neutral = state.neutrals[winners[0] ?? ''];
  const before = holderBefore(state, battle);
  const keeper = winners.some((seat) => areFriends(state, seat, before)) ? before : undefined;
  const to = neutral ? null : keeper;
  if (to === undefined)
    settleControl(play, location, armiesByLocation(state).get(location) ?? [], battle);
  else if (to !== siteOf(state, location).controller) handOver(play, location, to, 'CLUB-7');
  const points = state.fields[battle.id]?.neutralPoints;
  if (neutral && points)
    changeSite(play, location, { neutral: { name: neutral.name, points } }, { rule: 'CLUB-7' });
  fallBack(play, [battle]);
  reviseSupply(play);
}

export const referee: Referee<Campaign, CampaignEvent, Battle, Claim> = {
  claim: z.object({
    scores: z.record(key, z.int().min(0).max(100_000)),
    ruined: facilitiesSchema
      .refine((kinds) => Object.keys(kinds).length <= 100, 'names too many kinds')
      .optional(),
    story: paragraph(2000).optional(),
    photo: key.optional(),
  }),

  judge(_campaign, battle, claim) {
    const victory = judgeVictory(battle, claim.scores);
    return { ...victory, claim: { ...claim, scores: victory.score }, units: {} };
  },

  /** STAR-32. */
  walkover: defendingLeader,

  corrected(play, battle, was) {
    if (!winnersOf(battle).includes(was.winner ?? '')) refight(play, battle);
  },
};
