import { answeringFor, askWhether, askWhich } from '../../../../battle/asking.ts';
import type { Field, Referee } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { type Nerve, nerveOf, testNerve } from '../../../../battle/morale/nerve.ts';
import { show } from '../../../../battle/rolls.ts';
import { kitOf } from '../../../../battle/state/battle.ts';
import { isMarked, type Unit } from '../../../../battle/state/unit.ts';
import { isBlank, isVehicle } from '../../../../battle/units.ts';
import { sharedFigure } from '../figures.ts';
import type { SpecialOrder } from './order.ts';
import { ownLeadership, rangeWords, type Voice, voicesHeard } from './voices.ts';

const TRIED = '_tried-an-order';

/** SF-18. Without a voice, on its own leader's value. Nothing, if it has neither. */
export function nerveFor(field: Field, unit: Unit, voice: Voice | undefined): Nerve | undefined {
  const ld = voice?.ld ?? ownLeadership(field.battle, unit);
  if (ld === undefined) return undefined;
  const nerve = nerveOf(field, unit, 'leadership', 0, ld);
  if (!voice) return nerve;
  return {
    ...nerve,
    why: [{ rule: voice.rule, text: `It is ${rangeWords(voice)}` }, ...nerve.why],
  };
}

/** SF-18. Those that are pinned, falling back or locked are stopped by the base game. */
export function whyNotNow({ battle }: Field, unit: Unit, order: SpecialOrder): string | undefined {
  if (isVehicle(battle, unit)) return 'vehicles take no special orders';
  if (isMarked(unit, TRIED)) return 'it has had its one try this turn';
  if (order.before === 'moving')
    return isMarked(unit, 'moved') || isMarked(unit, 'embarked') ? 'it has moved' : undefined;
  if (isMarked(unit, 'shot')) return 'it has shot';
  return isMarked(unit, 'ran') ? 'it has run' : undefined;
}

type Attempt = 'passed' | 'failed' | 'unable';

/** With no list, the players roll on a Leadership that only they know. One tap says how it went. */
function attemptByHand(referee: Referee, unit: Unit, order: SpecialOrder): Attempt {
  const { battle } = referee;
  const leads = unit.models.some((model) => kitOf(battle, model).commander);
  const inches = sharedFigure(referee, 'order-range');
  const needs = [
    leads ? undefined : `have a unit leader or be in order range (${inches}" of the leader)`,
    order.unknown?.(referee, unit),
  ].filter((need) => need !== undefined);
  const conditions = needs.length > 0 ? `It must ${needs.join(', and ')}. ` : '';
  const title = `${unit.name} tries ${order.name}. ${conditions}How does its Leadership test go?`;
  const answers: [Attempt, string][] = [
    ['passed', 'It passes'],
    ['failed', 'It fails'],
  ];
  if (needs.length > 0) answers.push(['unable', 'It may not try']);
  const question = { ...answeringFor(battle, unit), title, rule: 'SF-18' } as const;
  const [result = 'unable'] = askWhich(battle, question, answers, ([, label]) => ({ label })) ?? [];
  if (result !== 'unable')
    show(referee, [], { unit: unit.id, what: `for ${order.name}`, result, rule: 'SF-18' });
  return result;
}

function askWhoseVoice(field: Field, unit: Unit): Voice | undefined {
  const { battle } = field;
  const voices = voicesHeard(field, unit);
  if (!battle.table.real) return voices[0];
  const own = ownLeadership(battle, unit);
  const otherwise = own === undefined ? 'No: it may not try' : `No: its own leader's Ld ${own}`;
  const title = `Is ${unit.name} in order range?`;
  const question = { ...answeringFor(battle, unit), title, rule: 'SF-17' } as const;
  return askWhich(battle, question, [...voices, undefined], (voice) => ({
    label: voice ? `Yes, ${rangeWords(voice)}: Ld ${voice.ld}` : otherwise,
  }));
}

function attempt(referee: Referee, unit: Unit, order: SpecialOrder): Attempt {
  const { battle } = referee;
  if (isBlank(battle, unit)) return attemptByHand(referee, unit, order);
  const need = battle.table.real && order.unknown?.(referee, unit);
  if (need) {
    const title = `For ${order.name}, ${unit.name} must ${need}. Is that so?`;
    const question = { ...answeringFor(battle, unit), title, rule: order.rule };
    if (!askWhether(battle, question, true)) return 'unable';
  }
  const nerve = nerveFor(referee, unit, askWhoseVoice(referee, unit));
  if (!nerve) return 'unable';
  const testing = { what: `for ${order.name}`, rule: 'SF-18', nerve } as const;
  return testNerve(referee, unit, 'leadership', testing).passed ? 'passed' : 'failed';
}

/** One that turns out to be unable keeps its try. */
export function tryOrder(referee: Referee, unit: Unit, order: SpecialOrder): void {
  const result = attempt(referee, unit, order);
  if (result === 'unable') {
    const text = `could not try ${order.name}`;
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: order.rule });
    return;
  }
  mark(referee, unit, TRIED, 'turn-end');
  if (result === 'passed') order.obey(referee, unit);
}
