import type { Referee } from '../../../../battle/field.ts';
import { MAX_PIECES } from '../../../../battle/lobby/setup.ts';
import { describeChange } from '../../../../battle/narrate.ts';
import { prepare } from '../../../../battle/turn/changes.ts';
import { unitNamed } from '../../../../battle/turn/phase-question.ts';
import { refuse } from '../../../../kernel/refusal.ts';
import { endIfWipedOut } from '../ending.ts';
import { FIGURES, tallyOf } from '../figures.ts';
import { lookAround } from '../sentries/spotting.ts';
import { isQuiet, soundAlarm } from '../sentries/watch.ts';
import type { Amending, Amendment } from './amendments.ts';
import { addModels, addUnit, alterModel, alterUnit, place, revive } from './forces.ts';
import {
  giveAbility,
  giveObjective,
  judgeObjective,
  takeAbility,
  takeObjective,
} from './secrets.ts';

function say(referee: Referee, text: string): void {
  referee.announce({ type: 'remarked', text: `The game master ${text}`, rule: 'HERO-18' });
}

function change(referee: Referee, { change: wanted }: Amending<'change'>): void {
  const make = prepare(referee, wanted);
  say(referee, `chose to ${describeChange(referee.battle, wanted)}`);
  make(referee);
}

function terrain(referee: Referee, { id, piece }: Amending<'terrain'>): void {
  const all = referee.battle.table.terrain;
  const was = all.find((each) => each.id === id);
  const { name } = piece ?? was ?? refuse('stale', 'That piece has been removed.');
  if (!was && all.length >= MAX_PIECES) refuse('full', `A table holds ${MAX_PIECES} pieces.`);
  referee.announce({ type: 'terrain-changed', id, piece: piece && { id, ...piece } });
  say(referee, `${!piece ? 'removed' : was ? 'changed' : 'added'} ${name}`);
}

function marker(referee: Referee, { id, marker: given }: Amending<'marker'>): void {
  const { battle } = referee;
  const was = battle.markers.find((each) => each.id === id);
  const { name } = given ?? was ?? refuse('stale', 'That marker has been removed.');
  if (!was && battle.markers.length >= MAX_PIECES)
    refuse('full', `A table holds ${MAX_PIECES} markers.`);
  if (given?.heldBy !== undefined) unitNamed(battle, given.heldBy);
  referee.announce(
    given ? { type: 'marker-set', marker: { id, ...given } } : { type: 'marker-removed', id },
  );
  say(referee, `${!given ? 'removed' : was ? 'changed' : 'added'} ${name}`);
}

function figure(referee: Referee, { name, value }: Amending<'figure'>): void {
  const { label, rule, least, most } = FIGURES[name];
  if (value < least || value > most)
    refuse('bad-input', `"${label}" must be from ${least} to ${most}.`, rule);
  if (name === 'surprise' && !Number.isInteger(value))
    refuse('bad-input', `"${label}" must be a whole number.`, rule);
  referee.announce({ type: 'tallied', name: tallyOf(name), count: value });
  referee.announce({ type: 'remarked', text: `${label}: now ${value}`, rule });
}

function settings(referee: Referee, { settings: given }: Amending<'settings'>): void {
  const { turns = referee.battle.settings.turns } = given;
  referee.announce({ type: 'settings-changed', settings: { ...given, turns } });
  say(
    referee,
    `changed the settings: it is ${given.night ? 'night' : 'day'}, and the game lasts until turn ${turns}`,
  );
}

function alarm(referee: Referee): void {
  if (!isQuiet(referee.battle)) refuse('stale', 'Nobody is waiting for an alarm.', 'HERO-10');
  soundAlarm(referee, 'the game master says so', 'HERO-18');
}

const MAKERS: { [Do in Amendment['do']]: (referee: Referee, amendment: Amending<Do>) => void } = {
  change,
  place,
  'add-unit': addUnit,
  'add-models': addModels,
  revive,
  'alter-model': alterModel,
  'alter-unit': alterUnit,
  terrain,
  marker,
  'give-ability': giveAbility,
  'take-ability': takeAbility,
  'give-objective': giveObjective,
  'take-objective': takeObjective,
  judge: judgeObjective,
  figure,
  settings,
  alarm,
};

/** These may be secret, so nothing that others could notice may follow from them. */
const ON_PAPER: Amendment['do'][] = [
  'give-ability',
  'take-ability',
  'give-objective',
  'take-objective',
  'judge',
];

function make<Do extends Amendment['do']>(
  referee: Referee,
  kind: Do,
  amendment: Amending<Do>,
): void {
  MAKERS[kind](referee, amendment);
}

/** HERO-18. Ruling: a question that is open is asked afresh of the table as it then is. */
export function amend(referee: Referee, amendments: readonly Amendment[]): void {
  const { battle } = referee;
  const about = battle.units[battle.choice?.unit ?? -1];
  for (const amendment of amendments) make(referee, amendment.do, amendment);
  if (amendments.every((each) => ON_PAPER.includes(each.do))) return;
  if (about?.where === 'destroyed')
    refuse('busy', `A question about ${about.name} is open. Answer it before removing the unit.`);
  if (battle.choice) referee.announce({ type: 'question-withdrawn' });
  if (battle.proposal) referee.announce({ type: 'proposal-closed', agreed: false });
  if (battle.stage === 'playing') referee.queue(...(endIfWipedOut(referee) ?? lookAround(referee)));
}
