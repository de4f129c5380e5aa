import type { Mission } from '../../../battle/field.ts';
import { MAX_SIDES } from '../../../battle/lobby/setup.ts';
import { gameLength, wipingOut } from '../../../battle/missions/ending.ts';
import { task } from '../../../battle/procedure.ts';
import { gameTurns } from '../../../battle/turn/sequence.ts';
import { epilogue, lastAct } from './ending.ts';
import { foundHeroic, HEROIC } from './founding.ts';
import { abilities } from './gifts.ts';
import { goals } from './goals.ts';
import { objectives, pointsOf } from './objectives.ts';
import { jointTurns, SHARED_TURN } from './orders/joint-turns.ts';
import { obeyingOrders } from './orders/obeying.ts';
import { programmeOf } from './papers.ts';
import { postSentries, SENTRY_RULES } from './sentries/sentries.ts';
import { fixedStarts, setTheScene } from './set-up.ts';
import { modelByModel, wideCoherency } from './squads.ts';

const play = task('play-the-story', (referee) => {
  const shared = programmeOf(referee.battle)?.sequence === 'semi-simultaneous';
  referee.queue(shared ? jointTurns() : gameTurns());
});

/** Its table, its forces and its length are the scenario's. */
export const heroicMission: Mission = {
  id: HEROIC,
  name: 'Heroic game',
  rule: 'HERO-16',
  text: 'Each player has objectives of their own, and some may be secret. The side whose players score most wins.',
  family: 'Heroic games',
  sides: { least: 2, most: MAX_SIDES },
  table: { width: 48, depth: 48, coverage: 0 },
  points: 0,
  found: foundHeroic,
  setUp: [setTheScene()],
  sequence: play(),
  without: [gameLength.name, wipingOut.name],
  rules: [
    fixedStarts,
    abilities,
    // A model drops its prize before it is counted among its squad's losses.
    objectives,
    ...SENTRY_RULES,
    wideCoherency,
    modelByModel,
    obeyingOrders,
    lastAct,
  ],
  procedures: [setTheScene, play, postSentries, ...SHARED_TURN],
  goals,
  scoreName: 'Objectives',
  score: pointsOf,
  epilogue,
};
