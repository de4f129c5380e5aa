import { z } from 'zod';
import { key, paragraph } from '../../../kernel/input.ts';
import { must } from '../../../kernel/refusal.ts';
import type { Referee } from '../../../season/results.ts';
import { areFriends, type Campaign, siteOf } from '../campaign.ts';
import { armiesByLocation, type Posted } from '../deployment.ts';
import { type CampaignEvent, type CampaignPlay, changeSite } from '../events.ts';
import { facilitiesSchema, type LocationId } from '../map/star-map.ts';
import { requireSight } from '../sight.ts';
import { handOver, settleControl } from '../turn/control.ts';
import { survey } from '../turn/fog.ts';
import { reviseSupply } from '../turn/new-supply.ts';
import { fallBack, sendTo } from '../turn/retreats.ts';
import { type Battle, type Claim, winnersOf } from './battle.ts';
import { armiesIn } from './forces.ts';
import { defendingLeader, judgeVictory } from './victory.ts';

/** From its turn's clean-up until the next orders are carried out. */
function isJustPast({ turn, phase }: Campaign, battle: Battle): boolean {
  return phase === 'over' ? turn === battle.turn : turn === battle.turn + 1 && phase !== 'battles';
}

/** A primary army that was destroyed has left its id to another, which never fought. */
function wasDestroyed({ records }: Campaign, battle: Battle, { seat, army }: Posted): boolean {
  return (records[seat] ?? []).some(
    ({ turn, event }) =>
      turn >= battle.turn &&
      event.type === 'army-destroyed' &&
      'army' in event &&
      event.army === army.id,
  );
}

function bringBackWinners(play: CampaignPlay, battle: Battle, location: LocationId): void {
  for (const seat of winnersOf(battle)) {
    for (const army of armiesIn(play.state, battle, seat)) {
      if (army.at.location !== location && !wasDestroyed(play.state, battle, { seat, army }))
        sendTo(play, { seat, army }, { location }, 'CLUB-7');
    }
  }
}

function restoreControl(play: CampaignPlay, battle: Battle, location: LocationId): void {
  const { state } = play;
  const winners = winnersOf(battle);
  const { holder = null, neutralPoints: points } = must(state.fields[battle.id], 'field');
  const neutral = state.neutrals[winners[0] ?? ''];
  if (!neutral && !winners.some((seat) => areFriends(state, seat, holder))) {
    settleControl(play, location, armiesByLocation(state).get(location) ?? [], battle);
    return;
  }
  if (holder !== siteOf(state, location).controller) handOver(play, location, holder, 'CLUB-7');
  if (neutral && points)
    changeSite(play, location, { neutral: { name: neutral.name, points } }, { rule: 'CLUB-7' });
}

/**
 * CLUB-7. Until the next orders are carried out, the location and the armies follow a corrected
 * result: the winners come back, and the losers fall back.
 */
function refight(play: CampaignPlay, battle: Battle): void {
  const { location } = battle;
  if (!location || battle.kind !== 'location' || !isJustPast(play.state, battle)) return;
  // Where the losers fall back to tells of their ships and allies.
  requireSight(play);
  const sight = survey(play);
  bringBackWinners(play, battle, location);
  restoreControl(play, battle, location);
  fallBack(play, [battle]);
  reviseSupply(play);
  sight.close();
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
    return {
      ...victory,
      ...(claim.victor && { winner: claim.victor }),
      claim: { ...claim, scores: victory.score },
      units: {},
    };
  },

  /** STAR-32. */
  walkover: defendingLeader,

  corrected(play, battle, was) {
    if (!winnersOf(battle).includes(was.winner ?? '')) refight(play, battle);
  },
};
