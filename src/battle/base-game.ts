import { actsOfFaith } from './army-rules/acts-of-faith.ts';
import { penalLegion, penalLegionRoll, possessed, possessedRoll } from './army-rules/gifts.ts';
import { guardOrders } from './army-rules/guard-orders.ts';
import { knowNoFear } from './army-rules/know-no-fear.ts';
import { mobRule } from './army-rules/mob-rule.ts';
import { phaseOut, weWillBeBack } from './army-rules/necrons.ts';
import { ordersObeyed } from './army-rules/orders-obeyed.ts';
import { synapse } from './army-rules/synapse.ts';
import { assaultBonus, assaulting, assaultThroughCover } from './assault/charge.ts';
import { closeCombat } from './assault/combat.ts';
import { CAMPAIGN_EXTRAS, CAMPAIGN_PROCEDURES, CAMPAIGN_RULES } from './campaign/extras.ts';
import { planetfall } from './campaign/planetfall/planetfall.ts';
import { endingTheTurn } from './companion/going-on.ts';
import { conceding, gameLength, wipingOut } from './missions/ending.ts';
import { scoringUnits } from './missions/objectives.ts';
import { STANDARD_MISSIONS } from './missions/standard.ts';
import { fallingBack } from './morale/fall-back.ts';
import { heavyLosses } from './morale/morale.ts';
import { goingToGround } from './morale/pinning.ts';
import { independentCharacters } from './movement/characters.ts';
import { deepStrikers } from './movement/deep-strike.ts';
import { compulsoryMoves, oneMove } from './movement/moving.ts';
import { reserves } from './movement/reserves.ts';
import { running } from './movement/run.ts';
import type { Registry } from './rulebook.ts';
import {
  deployArmies,
  infiltrate,
  lastToDeploy,
  layOut,
  scout,
  seizeTheInitiative,
} from './set-up/armies.ts';
import { deployment } from './set-up/deployment.ts';
import { chooseOrder, chooseSides, chooseZones, dawnOfWar, firstOrSecond } from './set-up/zones.ts';
import { nightFighting } from './shooting/night.ts';
import { psykers } from './shooting/psychic.ts';
import { assaultAfterShooting, shooting } from './shooting/targets.ts';
import { fearless, stubborn } from './special-rules/courage.ts';
import { counterAttack, furiousCharge } from './special-rules/ferocity.ts';
import { moveThroughCover, stealth, tankHunters } from './special-rules/fieldcraft.ts';
import { eternalWarrior, feelNoPain, vulnerableToBlasts } from './special-rules/hardiness.ts';
import { hitAndRun } from './special-rules/hit-and-run.ts';
import { preferredEnemy } from './special-rules/preferred-enemy.ts';
import { rage } from './special-rules/rage.ts';
import { relentless, slowAndPurposeful } from './special-rules/relentless.ts';
import { turboBoosters } from './special-rules/turbo-boosters.ts';
import { changesByHand } from './turn/changes.ts';
import { afterActing, marchInTurn } from './turn/phase-question.ts';
import { gameTurns, phase, playerTurn, wholeBattle } from './turn/sequence.ts';
import { buildings, damagedVehicles, skimmers } from './vehicles/condition.ts';
import { smokeLaunchers } from './vehicles/smoke.ts';
import { tankShocks } from './vehicles/tank-shock.ts';
import { riders, transports } from './vehicles/transports.ts';

/** Where several rules hook one moment, they act in this order. */
export const BASE_GAME: Registry = {
  rules: [
    conceding,
    wipingOut,
    reserves,
    // Instincts are tested before units regroup, and prayers said before blows are struck.
    synapse,
    actsOfFaith,
    fallingBack,
    goingToGround,
    oneMove,
    compulsoryMoves,
    running,
    deepStrikers,
    independentCharacters,
    shooting,
    nightFighting,
    psykers,
    assaulting,
    assaultAfterShooting,
    assaultBonus,
    assaultThroughCover,
    closeCombat,
    hitAndRun,
    heavyLosses,
    damagedVehicles,
    skimmers,
    buildings,
    transports,
    riders,
    smokeLaunchers,
    tankShocks,
    counterAttack,
    furiousCharge,
    preferredEnemy,
    eternalWarrior,
    feelNoPain,
    vulnerableToBlasts,
    fearless,
    stubborn,
    moveThroughCover,
    stealth,
    tankHunters,
    rage,
    relentless,
    slowAndPurposeful,
    turboBoosters,
    knowNoFear,
    weWillBeBack,
    phaseOut,
    mobRule,
    guardOrders,
    ordersObeyed,
    penalLegionRoll,
    penalLegion,
    possessedRoll,
    possessed,
    dawnOfWar,
    scoringUnits,
    ...CAMPAIGN_RULES,
    gameLength,
    changesByHand,
    endingTheTurn,
  ],
  procedures: [
    wholeBattle,
    layOut,
    chooseSides,
    chooseOrder,
    firstOrSecond,
    chooseZones,
    deployArmies,
    deployment,
    lastToDeploy,
    infiltrate,
    scout,
    seizeTheInitiative,
    gameTurns,
    playerTurn,
    phase,
    afterActing,
    marchInTurn,
    ...CAMPAIGN_PROCEDURES,
  ],
  missions: Object.fromEntries(
    [...STANDARD_MISSIONS, planetfall].map((mission) => [mission.id, mission]),
  ),
  extras: CAMPAIGN_EXTRAS,
};
