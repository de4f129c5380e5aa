import { z } from 'zod';
import type { Field, Referee, Rule } from '../../../battle/field.ts';
import { finish, wipingOut } from '../../../battle/missions/ending.ts';
import { leaderOn, withoutConceded } from '../../../battle/missions/victory-points.ts';
import { procedure } from '../../../battle/procedure.ts';
import { type FieldOf, refereeing } from '../../../battle/referee.ts';
import type { Battle, Outcome } from '../../../battle/state/battle.ts';
import type { BattleEvent } from '../../../battle/state/events.ts';
import type { SideId } from '../../../battle/state/unit.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { ORGANISER } from '../../../kernel/audience.ts';
import type { Frame } from '../../../kernel/frame.ts';
import type { Question } from '../../../kernel/prompt.ts';
import { must } from '../../../kernel/refusal.ts';
import { isMet, needsJudging, pointsOf, revealQuest, settle } from './objectives.ts';
import { type Filed, papersOf, playerName, type Quest } from './papers.ts';

function toJudge(battle: Battle): Filed<Quest>[] {
  if (!battle.gameMaster) return [];
  return papersOf(battle, 'objective').filter(({ content }) => needsJudging(battle, content));
}

function revealAll(referee: Referee): void {
  for (const quest of papersOf(referee.battle, 'objective')) revealQuest(referee, quest);
}

/** Ruling: the side with most points wins. On equal points, a side that is left alone does. */
function outcomeOf(field: Field, score: number[]): Outcome {
  const winner = leaderOn(withoutConceded(field.battle, score));
  const because = `on objectives, ${score.toSorted((one, other) => other - one).join(' to ')}`;
  const onPoints: Outcome = { winner, because, rule: 'HERO-16' };
  return (winner === null && wipingOut.decides?.(field)) || onPoints;
}

/** The game master may name the `winner`, or with `null` a draw. */
export const curtain = procedure<{ winner?: SideId | null }>('curtain', {
  reveal(referee) {
    revealAll(referee);
    return { go: 'judge' };
  },
  judge(referee, { winner }) {
    if (toJudge(referee.battle).length > 0) return 'wait';
    const score = pointsOf(referee);
    const because = 'by the word of the game master';
    const outcome: Outcome =
      winner === undefined ? outcomeOf(referee, score) : { winner, because, rule: 'HERO-18' };
    finish(referee, outcome, score);
    return 'done';
  },
});

/** Each player's objectives, and how they went. */
export function epilogue(referee: Referee): string[] {
  const { battle } = referee;
  revealAll(referee);
  return papersOf(battle, 'objective').map(({ content }) => {
    const { name, points } = content.objective;
    const fate = isMet(battle, content) ? `met, for ${counted(points, 'point')}` : 'not met';
    return `${playerName(battle, content.seat)}: ${name}, ${fate}`;
  });
}

export function endIfWipedOut(field: Field): Frame[] | undefined {
  return wipingOut.decides?.(field) && [curtain({})];
}

export const lastAct: Rule = {
  id: 'HERO-16',
  name: 'The end of the story',
  procedures: [curtain],
  acted: endIfWipedOut,
  phaseEnds: endIfWipedOut,
  gameTurnEnds: ({ battle: { turn, settings } }) =>
    turn >= (settings.turns ?? Infinity) ? [curtain({})] : undefined,
};

/** Whether an objective was met. Its subject is the objective's paper. */
export function verdictQuestion(fieldOf: FieldOf): Question<Battle, BattleEvent, boolean> {
  const question: Question<Battle, BattleEvent, boolean> = {
    public: true,
    answer: z.boolean(),
    open: (battle, frame) =>
      (frame?.procedure === curtain.id ? toJudge(battle) : []).map(({ id, content }) => ({
        id: `verdict:${papersOf(battle, 'objective').findIndex((each) => each.id === id)}`,
        seats: [ORGANISER],
        subject: id,
        title: `Has ${playerName(battle, content.seat)} met "${content.objective.name}"?`,
        action: 'Judge it',
        deadline: null,
      })),
    resolve(play, { subject }, met) {
      const quest = toJudge(play.state).find(({ id }) => id === subject);
      refereeing(fieldOf, play, (referee) => settle(referee, must(quest, 'objective'), met));
    },
    byDefault: (play, ask) => question.resolve(play, ask, false, ORGANISER),
  };
  return question;
}
