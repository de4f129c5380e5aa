import type { Registry } from '../../../battle/rulebook.ts';
import { verdictQuestion } from './ending.ts';
import { attemptFeat, featQuestions } from './feats.ts';
import { gameMasterCommands } from './game-master/commands.ts';
import { heroicMission } from './mission.ts';
import { ordersQuestion } from './orders/sealing.ts';
import { SENTRIES, sentriesExtra } from './sentries/sentries.ts';
import { pickWeapon } from './set-up.ts';
import { revealAbility } from './showing.ts';

/**
 * A registry with heroic games added. One is founded as a `battle`, with `heroicSetupSchema`, and
 * its founder is the game master: `viewer.organiser`, who sees every secret.
 *
 * State: the view's papers, read with `papersOf` (papers.ts), each written by a `filed` event.
 * `arcsOf` (sentries/watch.ts) gives the arcs to draw, `markerFor` (objectives.ts) a secret
 * objective's place, and `result.details` each player's objectives. Pages leave out units that are
 * `isDisbanded`, and a squad is `away` while its models act alone.
 *
 * Commands: `pick-weapon`, `reveal-ability` and `attempt-feat` are a seat's. `amend` (amendments.ts),
 * `narrate`, `whisper` and `end-game` are the game master's, as are `seat-bot` and `undo`, whose
 * `plays` count back through `standingAmong(playsIn(...))` of the `journal` route.
 *
 * Prompts: `sealed-orders`, `feat-set`, `feat-roll`, `feat-outcome` and `verdict`. Sentries and
 * heroic squads use the base game's choices, offers, facts and bulletins. `sentriesFor` is the extra
 * rule for any other battle.
 *
 * A phone at a real table lacks others' secrets, so it sends sealed orders, verdicts and the game
 * master's commands straight to the club, and not through its notebook.
 */
export function withHeroicGames(registry: Registry): Registry {
  return {
    ...registry,
    missions: { ...registry.missions, [heroicMission.id]: heroicMission },
    extras: { ...registry.extras, [SENTRIES]: sentriesExtra },
    commands: (fieldOf) => ({
      ...registry.commands?.(fieldOf),
      'pick-weapon': pickWeapon,
      'reveal-ability': revealAbility(fieldOf),
      'attempt-feat': attemptFeat(fieldOf),
      ...gameMasterCommands(fieldOf),
    }),
    questions: (fieldOf) => ({
      ...registry.questions?.(fieldOf),
      'sealed-orders': ordersQuestion,
      verdict: verdictQuestion(fieldOf),
      ...featQuestions(fieldOf),
    }),
  };
}
