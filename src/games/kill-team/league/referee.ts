import { z } from 'zod';
import { VARIANT_FORMAT, type Variant } from '../../../battle/state/variant.ts';
import { totalPoints } from '../../../forces/units.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { key } from '../../../kernel/input.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { listsOf } from '../../../season/lists.ts';
import { type Referee, settle } from '../../../season/results.ts';
import { nameOf, opponentsOf, pendingBattles } from '../../../season/season.ts';
import type { Tabletop } from '../../../season/tables.ts';
import { reviseAwards } from './awards.ts';
import type { LeagueEvent, LeaguePlay } from './events.ts';
import type { Claim, League, Pairing, Round } from './league.ts';
import { MISSIONS } from './missions.ts';
import type { Settings } from './settings.ts';

function roundOf({ rounds }: League, { turn }: Pairing): Round {
  return must(rounds[turn - 1], 'round');
}

/** All that the side's enemy has to lose. */
function mostToDestroy(league: League, game: Pairing, seat: SeatId): number {
  const [enemy = ''] = opponentsOf(game, seat);
  const entered = league.lists[listsOf(league, game)[enemy] ?? ''];
  return Math.max(league.settings.points, Math.ceil(entered ? totalPoints(entered.list) : 0));
}

export const referee: Referee<League, LeagueEvent, Pairing, Claim> = {
  claim: z.object({
    winner: key.nullable(),
    destroyed: z.record(key, z.int().min(0)).default({}),
  }),

  /** KT-7. */
  judge(league, game, { winner, destroyed }) {
    const named = [...(winner ? [winner] : []), ...Object.keys(destroyed)];
    if (named.some((seat) => !game.sides.includes(seat))) {
      refuse('not-a-side', 'They are not in that game.');
    }
    for (const [seat, points] of Object.entries(destroyed)) {
      const most = mostToDestroy(league, game, seat);
      if (points <= most) continue;
      const message = `${nameOf(league, seat)} cannot have destroyed more than ${most} points.`;
      refuse('too-many-points', message, 'KT-8');
    }
    const counted = Object.keys(destroyed).length > 0 ? game.sides : [];
    const score = Object.fromEntries(counted.map((seat) => [seat, destroyed[seat] ?? 0]));
    const because = `in ${MISSIONS[roundOf(league, game).mission].name}`;
    const rule = winner ? 'KT-7' : 'KT-5';
    return { winner, score, units: {}, claim: { winner, destroyed: score }, because, rule };
  },

  settled: reviseAwards,
  corrected: reviseAwards,
};

/** The league's readings of CORE-109 and CORE-111, if any is not the usual one. */
function variantOf(settings: Settings): Variant | undefined {
  const { exactlyThree, alike, splitsDeclared, breakTestsWorsen } = settings;
  if (!exactlyThree && !alike && splitsDeclared && breakTestsWorsen) return undefined;
  return {
    ...VARIANT_FORMAT,
    of: 'kill-team',
    name: "The league's rules",
    limits: { 'three-specialists': exactlyThree, 'specialists-alike': alike },
    figures: {
      'splits-declared': Number(splitsDeclared),
      'break-tests-worsen': Number(breakTestsWorsen),
    },
    orders: [],
  };
}

export const tabletop: Tabletop<League, Pairing, Claim> = {
  terms(league, game) {
    const { points, tableSize } = league.settings;
    const text = 'At time the game turn is finished, and a game that nobody has won is a draw.';
    return {
      mission: roundOf(league, game).mission,
      variant: variantOf(league.settings),
      pointsLimit: points,
      table: { width: tableSize, depth: tableSize },
      extraRules: [{ rule: 'KT-5', title: 'Time limit', text }],
    };
  },

  /** These missions' victory points are the enemy's points destroyed. */
  claimFrom(league, game, { winner, score }) {
    const points = (seat: SeatId): number =>
      Math.min(Math.round(score[seat] ?? 0), mostToDestroy(league, game, seat));
    return {
      winner,
      destroyed: Object.fromEntries(game.sides.map((seat) => [seat, points(seat)])),
    };
  },

  isTimeUp: (league, game) => roundOf(league, game).clock.is === 'up',
};

/** CLUB-6: silence confirms a report. A dispute waits for its ruling, and holds up no round. */
export function letReportsStand(play: LeaguePlay): void {
  for (const game of pendingBattles(play.state)) {
    if (game.status !== 'reported') continue;
    settle(referee, play, game, { how: 'fought', ...must(game.reported, 'report').judgement });
  }
}

/** KT-5: a game that nobody has won is a draw. */
export function drawUnplayed(play: LeaguePlay): void {
  for (const game of pendingBattles(play.state)) {
    if (game.status !== 'unfought') continue;
    const judgement = referee.judge(play.state, game, { winner: null, destroyed: {} });
    settle(referee, play, game, { how: 'fought', ...judgement, because: 'with no result in time' });
  }
}
