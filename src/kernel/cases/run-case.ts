import { scriptedDice } from '../dice.ts';
import { type Reason, Refusal, refuse } from '../refusal.ts';
import type { Case, Step } from './case-file.ts';
import type { Dialect } from './dialect.ts';
import { Enactment } from './enactment.ts';
import { differences } from './facts.ts';

const RULE_ID = /^[A-Z]+-\d+$/;

/** Says where a miswritten file goes wrong. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return refuse(error.reason.code, `${place}: ${error.message}`);
  }
}

function judgeRefusal({ refused }: Step, { rule, message }: Reason): string[] {
  const found = `refused${rule ? ` by ${rule}` : ''}: ${message}`;
  if (!refused) return [`It was ${found}`];
  const fits = RULE_ID.test(refused) ? rule === refused : message.includes(refused);
  return fits ? [] : [`Expected a refusal (${refused}), but it was ${found}`];
}

function act<View>(enactment: Enactment<View>, step: Step): string[] {
  const perform = enactment.prepare(step);
  const dice = scriptedDice(step.dice);
  try {
    const effect = perform({
      roll: (purpose, sides) =>
        (purpose in step.dice ? undefined : enactment.dialect.usualFace?.(purpose)) ??
        dice.roll(purpose, sides),
    });
    if (step.refused) return [`Expected a refusal (${step.refused}), but it was allowed.`];
    dice.finish();
    const log = enactment.log(effect);
    const unsaid = step.logs.filter((words) => !log.some((line) => line.includes(words)));
    return [
      ...unsaid.map((words) => `Expected the log to say: ${words}`),
      ...(unsaid.length > 0 ? log.map((line) => `The log says: ${line}`) : []),
      ...(step.preview ? differences(step.preview, enactment.facts('', effect.match)) : []),
    ];
  } catch (error) {
    if (error instanceof Refusal) return judgeRefusal(step, error.reason);
    throw error;
  }
}

function faultsOf<View>(enactment: Enactment<View>, step: Step): string[] {
  const { sentence, argument } = step;
  const looker = sentence === 'expect' ? '' : sentence.match(/^(.+) sees$/)?.[1];
  if (looker === undefined) return act(enactment, step);
  if (typeof argument !== 'object' || Object.keys(argument).length === 0) {
    refuse('bad-case', 'It needs some facts, indented beneath it.');
  }
  if (step.refused || step.preview || step.logs.length > 0) {
    refuse('bad-case', '"refused", "logs" and "preview" belong to the step that does something.');
  }
  return differences(argument, enactment.facts(looker));
}

/** What went wrong at the first step that failed, if any did. It refuses a miswritten case. */
export function runCase<View>(dialect: Dialect<View>, { name, position, steps }: Case): string[] {
  const enactment = within(`"${name}", position`, () => new Enactment(dialect, position));
  for (const [index, step] of steps.entries()) {
    const place = `step ${index + 1} (${step.sentence})`;
    const faults = within(`"${name}", ${place}`, () => faultsOf(enactment, step));
    if (faults.length > 0) return [`At ${place}:`, ...faults.map((fault) => `  ${fault}`)];
  }
  return [];
}
