import fc from 'fast-check';
import { pino } from 'pino';
import { expect } from 'vitest';
import { z } from 'zod';
import { ruleSetNamed } from '../../src/server/rule-sets.ts';
import { junk } from './junk.ts';
import { openSavedClub } from './saved-club.ts';

/** The game's own ids and names, by the field that they are found under, and all together. */
function wordsIn(value, field = '', words = new Map([['', new Set()]])) {
  const note = (under, word) => {
    for (const key of [under.replace(/s$/, ''), ''])
      words.set(key, (words.get(key) ?? new Set()).add(word));
  };
  if (typeof value === 'string' && value.length < 40) note(field, value);
  if (typeof value !== 'object' || !value) return words;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner?.id === 'string') note(field, inner.id);
    wordsIn(inner, Array.isArray(value) ? field : key, words);
  }
  return words;
}

/** A value that mostly fits a JSON schema, so that it gets past the checks and reaches the rules. */
function likely(draw, schema, words, field = '', depth = 0) {
  const any = (items) => items[draw(fc.nat, items.length - 1)];
  const inner = (part, name = field) => likely(draw, part, words, name, depth + 1);
  const { type, properties = {}, required = [], minItems = 0 } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) return schema.const;
  if (depth > 7 || draw(fc.nat, 80) === 0) return draw(() => junk);
  if (schema.enum) return any(schema.enum);
  if (choices) return inner(any(choices));
  if (schema.allOf) return Object.assign({}, ...schema.allOf.map((part) => inner(part)));
  if (type === 'null') return null;
  if (type === 'boolean') return any([true, false]);
  if (type === 'integer' || type === 'number') {
    const { minimum = -1, maximum = 1e9 } = schema;
    return any([minimum, maximum, ...[0, 1, 2, 3, 10].map((usual) => Math.max(usual, minimum))]);
  }
  if (type === 'array') {
    const free = () => Array(Math.min(minItems + draw(fc.nat, 2), 8)).fill(schema.items ?? {});
    return (schema.prefixItems ?? free()).map((item) => inner(item));
  }
  if (type === 'object') {
    const wanted = Object.keys(properties).filter(
      (name) => required.includes(name) || any([true, false]),
    );
    const fields = wanted.map((name) => [name, inner(properties[name], name)]);
    if (schema.propertyNames)
      fields.push([inner(schema.propertyNames, 'seat'), inner(schema.additionalProperties)]);
    return Object.fromEntries(fields.filter(([name]) => typeof name === 'string'));
  }
  if (schema.pattern?.includes('T('))
    return any(['2027-01-07T19:30', '0001-01-01T00:00', '9999-12-31T23:59']);
  return any([...(words.get(field.replace(/s$/, '')) ?? words.get(''))]);
}

const schemas = new WeakMap();

function described(schema) {
  if (!schemas.has(schema))
    schemas.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  return schemas.get(schema);
}

/**
 * In each game of the saved club, sends every command that its rule set has and answers its prompts,
 * with arguments drawn from their schemas. Returns how many were obeyed.
 */
export async function fuzzCommands(seed, rounds) {
  const faults = [];
  const log = pino({ level: 'error' }, { write: (line) => faults.push(line) });
  const { club, games, olive, greg, ann, bob } = await openSavedClub({ log });
  const [draw] = fc.sample(fc.noBias(fc.gen()), { seed, numRuns: 1 });
  const any = (items) => items[draw(fc.nat, items.length - 1)];
  let obeyed = 0;

  for (const id of Array(rounds).fill(Object.values(games)).flat()) {
    let page = await greg.page(id);
    let words = wordsIn(page);
    const { commands, questions } = ruleSetNamed(page.ruleSet).game;
    const answers = Array(8).fill('answer');
    const types = [
      ...Object.keys(commands).filter((type) => commands[type].by !== 'host'),
      ...answers,
    ];
    for (const type of draw(fc.shuffledSubarray, types, { minLength: types.length })) {
      const prompt = page.prompts.length > 0 ? any(page.prompts) : undefined;
      if (type === 'answer' && !prompt) continue;
      const value = likely(
        draw,
        described(commands[type]?.args ?? questions[prompt.kind].answer),
        words,
      );
      const action =
        type === 'answer' ? { type, prompt: prompt.id, answer: value } : { ...value, type };
      for (const phone of [any([ann, bob]), greg, olive]) {
        const { status } = await phone.tryCommand(id, action);
        expect(status, `seed ${seed}, ${JSON.stringify(action)}: ${faults}`).toBeLessThan(500);
        if (status === 401 || status === 403) continue;
        if (status >= 300) break;
        obeyed++;
        page = await greg.page(id);
        words = wordsIn(page);
        await ann.log(id);
        break;
      }
    }
  }
  await club.stop();
  expect(faults, `seed ${seed}`).toEqual([]);
  return obeyed;
}
