import { z } from 'zod';
import { type UnitReport, unitReportsSchema } from '../../battle/report.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { key } from '../../kernel/input.ts';
import { must, Refusal, refuse } from '../../kernel/refusal.ts';
import { awardExperience, checkUnits } from '../../season/experience/award.ts';
import { listsOf, muster } from '../../season/lists.ts';
import type { Referee } from '../../season/results.ts';
import { sizeOf, whyNotSize } from './battle-size.ts';
import type { Battle, Campaign, Claim } from './campaign.ts';
import { followCorrection, followResult } from './contest.ts';
import type { CampaignEvent } from './events.ts';
import { unwaivedViolations } from './list-checks.ts';
import { judgeVictory } from './victory.ts';

/** MAP-16. Only the reporter's own list holds a report up, so that nobody can block another's. */
function checkSize(campaign: Campaign, battle: Battle, size: number, reporter?: SeatId): void {
  const reason =
    size !== sizeOf(campaign.settings, battle) && whyNotSize(campaign.settings, battle, size);
  if (reason) throw new Refusal(reason);
  const list =
    reporter && campaign.settings.lists !== 'none' && listsOf(campaign, battle)[reporter];
  const [violation] = list ? unwaivedViolations(campaign, list, size) : [];
  if (!violation) return;
  const ways = 'Enter the list that you played, or ask the organiser to waive it.';
  refuse('illegal-list', `${violation.message} ${ways}`, violation.rule);
}

/** Units that a report leaves out altogether came through whole. */
function unitsByDefault(campaign: Campaign, battle: Battle, seat: SeatId): UnitReport[] {
  const entered = campaign.lists[listsOf(campaign, battle)[seat] ?? ''];
  return entered
    ? muster(entered.list).map(({ name, vehicle }) => ({ name, vehicle, fate: 'intact' }))
    : [];
}

export const referee: Referee<Campaign, CampaignEvent, Battle, Claim> = {
  claim: z.object({
    size: z.int().min(1).max(100_000).optional(),
    sides: z.record(
      key,
      z.object({
        objective: z.enum(['none', 'weak', 'strong']),
        points: z.int().min(0).max(100_000),
        units: unitReportsSchema.optional(),
      }),
    ),
  }),

  judge(campaign, battle, claim, reporter) {
    const { settings } = campaign;
    const victory = judgeVictory(battle.sides, claim, settings.victoryMargin);
    const size = claim.size ?? sizeOf(settings, battle);
    checkSize(campaign, battle, size, reporter);
    const said = battle.sides.map((seat) => ({ seat, ...must(claim.sides[seat], 'side') }));
    const players =
      settings.experience.system === 'off' ? [] : said.filter(({ seat }) => seat in campaign.seats);
    const judgement = {
      ...victory,
      claim: {
        size,
        sides: Object.fromEntries(
          said.map(({ seat, objective, points }) => [seat, { objective, points }]),
        ),
      },
      score: Object.fromEntries(said.map(({ seat, points }) => [seat, points])),
      units: Object.fromEntries(
        players.map(({ seat, units }) => [seat, units ?? unitsByDefault(campaign, battle, seat)]),
      ),
    };
    for (const { seat } of players) checkUnits(settings.experience, judgement, seat);
    return judgement;
  },

  checkUnits: (campaign, judgement, seat) =>
    checkUnits(campaign.settings.experience, judgement, seat),

  settled(play, battle) {
    followResult(play, battle);
    awardExperience(play, play.state.settings.experience, battle);
  },

  corrected(play, battle, was) {
    if (battle.result?.winner !== was.winner) followCorrection(play, battle);
    awardExperience(play, play.state.settings.experience, battle, was);
  },
};
