import type { Field, Rule } from '../../../../battle/field.ts';
import { finish, judge } from '../../../../battle/missions/ending.ts';
import { running } from '../../../../battle/movement/run.ts';
import { task } from '../../../../battle/procedure.ts';
import { deployArmies, seizeTheInitiative } from '../../../../battle/set-up/armies.ts';
import { chooseZones, quarters, type Zone } from '../../../../battle/set-up/zones.ts';
import { type Battle, sideOf, type Table } from '../../../../battle/state/battle.ts';
import type { SideId } from '../../../../battle/state/unit.ts';
import { centreOf, wholeTable } from '../../../../battle/table/edges.ts';
import type { Bulletin, Goal } from '../../../../battle/terms.ts';
import { must } from '../../../../kernel/refusal.ts';
import { porters, weighedDown } from '../burdens.ts';
import { mission } from '../mission.ts';
import { catching } from '../mutant/catching.ts';
import { holding, inTheSaddle } from '../mutant/holding.ts';
import { holderOf, MUTANT, mutantOf, scatter } from '../mutant/mutant.ts';
import { cornerOf, instruction, rollForFirst } from '../set-up.ts';
import { modelOf } from '../singles.ts';

const FROM_CORNER = 9;
const LAST_TURN = 5;

/** KT-28. The square leaves room for a hull that only touches the arc (CORE-6). */
function corners(table: Table): Zone[] {
  const side = FROM_CORNER + 3;
  const isCorner = ({ x, y }: { x: number; y: number }): boolean =>
    x % table.width === 0 && y % table.depth === 0;
  return quarters(table, 0, { x: side, y: side }).map(({ area: { inside }, ...zone }) => {
    const corner = must(inside.find(isCorner), 'corner');
    return { ...zone, area: { inside, near: [{ ...corner, radius: FROM_CORNER }] } };
  });
}

const takeCorners = task('take-corners', (referee) => {
  const { battle, ground } = referee;
  const centre = centreOf(battle.table);
  const place = ground.spot(battle, wholeTable(battle.table), centre) ?? centre;
  referee.announce({ type: 'marker-set', marker: { ...MUTANT, ...place } });
  const title = `Put the mutant at the centre. Each team will deploy within ${FROM_CORNER}" of its corner`;
  referee.queue(
    instruction({ title, rule: 'KT-28' }),
    rollForFirst({ what: 'to pick a quarter and go first', rule: 'KT-28' }),
    chooseZones(corners(battle.table)),
  );
});

/** Ruling: a shorter limit that the players agree takes the place of turn 5, with no turn after it. */
function lastTurn({ settings }: Battle): number {
  return Math.min(LAST_TURN, settings.turns ?? LAST_TURN);
}

/** KT-38 and KT-39, and then KT-29. */
const endGameTurn = task('mutant-turn-ends', (referee) => {
  const { battle } = referee;
  const [holder, overtime] = [holderOf(battle), battle.turn - lastTurn(battle)];
  const rule = overtime > 0 ? 'KT-39' : 'KT-38';
  if (judge(referee)) return;
  if (holder && overtime >= 0) {
    finish(referee, { winner: holder.side, because: 'by holding the mutant', rule });
  } else if (overtime > 0) {
    finish(referee, { winner: null, because: 'with the mutant still free', rule });
  } else if (!holder) {
    const text = 'Nobody holds the mutant, so one more game turn is played';
    if (overtime === 0) referee.announce({ type: 'remarked', text, rule: 'KT-39' });
    referee.queue(scatter({ why: 'wanders', rule: 'KT-29' }));
  }
});

function bulletins({ battle }: Field): Bulletin[] | undefined {
  if (battle.turn === 0) return undefined;
  const [holder, last] = [holderOf(battle), lastTurn(battle)];
  const side = holder?.side ?? undefined;
  const whose = side === undefined ? undefined : sideOf(battle, side).name;
  const clock =
    battle.turn > last
      ? 'Sudden death: whoever holds it as this game turn ends wins'
      : `Whoever holds it as turn ${last} ends wins`;
  return [
    {
      text: holder ? `${holder.name} holds the mutant for ${whose}` : 'The mutant is free',
      rule: 'KT-38',
      side,
    },
    { text: clock, rule: battle.turn > last ? 'KT-39' : 'KT-38', reminder: battle.turn >= last },
  ];
}

const theHunt: Rule = {
  id: 'KT-38',
  name: 'The hunt',
  procedures: [endGameTurn],
  gameTurnEnds: () => [endGameTurn()],
  bulletins,
};

/** How many models go after the mutant, or stay by its holder in case it gets loose. */
const PACK = 5;
/** An assault's 6", from centre to centre. */
const LUNGE = 7;

function goals({ battle }: Field, side: SideId): Goal[] {
  const [mutant, holder] = [mutantOf(battle), holderOf(battle)];
  if (!mutant) return [];
  if (holder && holder.side !== side) return [{ to: 'destroy', targets: [holder.id] }];
  const units = porters(battle, side).flatMap((unit) => (unit === holder ? [] : unit.id));
  const { x, y } = holder ? modelOf(holder) : mutant;
  const post: Goal = {
    to: 'hold',
    at: { x, y },
    within: 2,
    units,
    by: lastTurn(battle),
    byAssault: holder ? undefined : LUNGE,
  };
  const home: Goal[] = holder
    ? [{ to: 'hold', at: cornerOf(battle, side), within: 2, units: [holder.id] }]
    : [];
  return [...home, ...Array.from({ length: PACK }, () => ({ ...post })), { to: 'destroy' }];
}

export const captureTheMutant = mission({
  id: 'capture-the-mutant',
  name: 'Capture the Mutant',
  rule: 'KT-28',
  text: 'Assault the wandering mutant to subdue it. Whoever holds it at the end of turn 5 wins, and nothing else counts.',
  setUp: [takeCorners(), deployArmies(), seizeTheInitiative()],
  procedures: [takeCorners],
  without: [running.name],
  rules: [catching, holding, inTheSaddle, weighedDown('KT-35', 'Holding the mutant'), theHunt],
  goals,
  scoreName: 'The mutant',
  score: ({ battle }) => battle.sides.map(({ id }) => Number(holderOf(battle)?.side === id)),
});
