import { pick } from 'es-toolkit';
import type { Viewer } from '../kernel/audience.ts';
import type { Game } from '../kernel/game.ts';
import { companionCommands, trustAtRealTable } from './companion/commands.ts';
import type { Field } from './field.ts';
import { lobbyCommands, readyQuestion } from './lobby/commands.ts';
import { foundBattle } from './lobby/founding.ts';
import { nextDeadline, withNudges } from './lobby/nudges.ts';
import { peopleIn, viewerOf } from './lobby/seats.ts';
import { callTime } from './missions/time-limit.ts';
import { narrate, resultWords } from './narrate.ts';
import { type FieldOf, kernelSteps } from './referee.ts';
import { proceduresOf, type Registry, rulebooks } from './rulebook.ts';
import { tellFounding } from './secrets.ts';
import { deployQuestion } from './set-up/deployment.ts';
import { applyBattle, beginBattle } from './state/apply.ts';
import type { Battle } from './state/battle.ts';
import { castOf, type Trait } from './state/cast.ts';
import type { BattleEvent } from './state/events.ts';
import { papersFor } from './state/papers.ts';
import { groundOf } from './table/grounds.ts';
import { agreementCommands, proposalQuestion } from './turn/agreements.ts';
import { choiceQuestion } from './turn/choice-question.ts';
import { phaseQuestion } from './turn/phase-question.ts';
import { wholeBattle } from './turn/sequence.ts';
import { writeUpCommands } from './write-up/passages.ts';

export function fieldsOf(registry: Registry): FieldOf {
  const rulesOf = rulebooks(registry);
  let latest: { cast: ReadonlySet<Trait>; field: Field } | undefined;
  return (battle) => {
    // A cast is one battle's, and is replaced whenever its rules may have changed.
    const cast = castOf(battle);
    if (latest?.cast !== cast)
      latest = { cast, field: { battle, rules: rulesOf(battle), ground: groundOf(battle.table) } };
    return latest.field;
  };
}

function stageOf(battle: Battle): string {
  if (battle.result) return resultWords(battle, battle.result);
  if (battle.stage === 'playing') return `Turn ${battle.turn}`;
  return battle.stage === 'mustering' ? 'Mustering' : 'Setting up';
}

/** Only papers can be secret. The rest are named so that a field added later is, until it is here. */
const IN_VIEW = [
  'title',
  'demo',
  'founder',
  'gameMaster',
  'origin',
  'mission',
  'deployment',
  'extraRules',
  'pointsLimit',
  'variant',
  'settings',
  'checks',
  'table',
  'sides',
  'seats',
  'stage',
  'kits',
  'units',
  'markers',
  'order',
  'turn',
  'active',
  'phase',
  'ready',
  'trail',
  'choice',
  'asked',
  'answers',
  'proposal',
  'proposals',
  'tallies',
  'result',
] as const;

function viewOf(battle: Battle, viewer: Viewer): Battle {
  return { papers: battle.papers && papersFor(battle.papers, viewer), ...pick(battle, IN_VIEW) };
}

/** A refereed battle, under any of the registry's missions. */
export function battleGame(
  registry: Registry,
  fieldOf = fieldsOf(registry),
): Game<Battle, BattleEvent, Battle> {
  const procedures = proceduresOf(registry).map((each) => [each.id, kernelSteps(fieldOf, each)]);
  if (new Set(procedures.map(([id]) => id)).size < procedures.length)
    throw new Error('Two procedures share an id');
  return {
    id: 'battle',
    name: 'Battle',
    version: 1,
    found: (setup, founder, demo) => foundBattle(registry, setup, founder, demo),
    tellFounding,
    begin: beginBattle,
    apply: applyBattle,
    firstFrame: wholeBattle(),
    procedures: Object.fromEntries(procedures),
    questions: withNudges({
      phase: phaseQuestion(fieldOf),
      choice: choiceQuestion(fieldOf),
      deploy: deployQuestion(fieldOf),
      proposal: proposalQuestion(fieldOf),
      ready: readyQuestion,
      ...registry.questions?.(fieldOf),
    }),
    commands: {
      ...lobbyCommands(registry),
      ...agreementCommands(fieldOf),
      ...companionCommands(fieldOf),
      'call-time': callTime,
      ...writeUpCommands,
      ...registry.commands?.(fieldOf),
    },
    trust: trustAtRealTable,
    turn: ({ turn }) => turn,
    deadline: nextDeadline,
    viewerOf,
    view: viewOf,
    narrate,
    summary: (battle) => ({
      title: battle.title,
      stage: stageOf(battle),
      finished: battle.stage === 'finished',
      demo: battle.demo,
      people: peopleIn(battle),
    }),
  };
}
