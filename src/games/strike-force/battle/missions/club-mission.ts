import { askWhether, askWhich } from '../../../../battle/asking.ts';
import type { Rule } from '../../../../battle/field.ts';
import { finish } from '../../../../battle/missions/ending.ts';
import { task } from '../../../../battle/procedure.ts';
import { deployArmies, seizeTheInitiative } from '../../../../battle/set-up/armies.ts';
import { type Battle, sideOf } from '../../../../battle/state/battle.ts';
import type { SideId } from '../../../../battle/state/unit.ts';
import { lastStanding } from '../changes.ts';
import { mission } from '../mission.ts';
import { takeZones } from '../set-up.ts';

type Winner = SideId | null;

function verdicts(battle: Battle): { winner: Winner; label: string }[] {
  return [
    ...battle.sides.map(({ id, name }) => ({ winner: id, label: `${name} has won` })),
    { winner: null, label: 'It is a draw' },
  ];
}

const declare = task<Winner>('declare-winner', (referee, winner) =>
  finish(referee, { winner, because: 'as the players judged it', rule: 'SF-15' }),
);

/** Players who are not at one table must all say the same. */
const agree = task('agree-on-winner', (referee) => {
  const { battle } = referee;
  const { active, sides } = battle;
  const question = { side: active, title: 'How has the mission ended?', rule: 'SF-15' } as const;
  const verdict = askWhich(battle, question, [undefined, ...verdicts(battle)], (each) => ({
    label: each?.label ?? 'It has not',
  }));
  if (!verdict) return;
  const dissenter = sides.find(({ id: side, name, conceded }) => {
    const title = `${sideOf(battle, active).name} says: ${verdict.label}. Does ${name} agree?`;
    return (
      side !== active && !conceded && !askWhether(battle, { side, title, rule: 'SF-15' }, false)
    );
  });
  if (dissenter)
    referee.announce({
      type: 'remarked',
      text: `${dissenter.name} chose to play on`,
      rule: 'SF-15',
    });
  else referee.queue(declare(verdict.winner));
});

const playersJudge: Rule = {
  id: 'SF-15',
  name: "A club's own mission",
  procedures: [declare, agree],
  bulletins({ battle }) {
    const own = battle.variant?.mission;
    return own && [{ text: `${own.name}: ${own.text}`, rule: 'SF-15' }];
  },
  facts: ({ battle }) =>
    verdicts(battle).map(({ winner, label }) => ({
      id: `winner:${winner ?? 'nobody'}`,
      group: 'The result',
      label,
      side: winner ?? undefined,
      begin: () => declare(winner),
    })),
  offers({ battle }) {
    if (battle.table.real) return undefined;
    const about = 'Say who has won the mission. The other side must agree.';
    return [
      {
        id: 'call-result',
        label: 'Call the result',
        about,
        rule: 'SF-15',
        anyTime: true,
        use: 'judge',
        begin: () => agree(),
      },
    ];
  },
};

export const clubMission = mission({
  id: 'club-mission',
  name: "A club's own mission",
  rule: 'SF-15',
  text: "Play a mission of your own under Strike Force's rules, and say who won.",
  written: true,
  table: 'short edges',
  terrain: 'medium',
  mostSides: 4,
  setUp: [takeZones(), deployArmies(), seizeTheInitiative()],
  rules: [playersJudge, lastStanding()],
  outOfTime: () => ({
    winner: null,
    because: 'as time ran out with no winner called',
    rule: 'SF-15',
  }),
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Score',
  score: () => [],
});
