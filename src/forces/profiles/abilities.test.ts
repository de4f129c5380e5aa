import { expect, test } from 'vitest';
import { SPECIAL_RULES } from '../vocabulary.ts';
import { abilityNamed } from './abilities.ts';

test('every rule of the base game is known by its own name', () => {
  for (const [id, { name }] of Object.entries(SPECIAL_RULES)) {
    expect(abilityNamed(name.toUpperCase()).rule).toBe(id);
  }
});

test.each([
  ['Hit and Run', 'hit-and-run'],
  ['Acute Senses', 'night-vision'],
  ['Independant Character', 'independent-character'],
  ['Psyker (Mastery Level 2)', 'psyker'],
  ['Feel No Pain (6+)', undefined],
  ['Preferred Enemy (Reed Folk)', 'preferred-enemy'],
  ['Fear', undefined],
])('%s is %s', (name, rule) => {
  expect(abilityNamed(name).rule).toBe(rule);
});

test('an unknown rule keeps its text', () => {
  expect(abilityNamed('Wader', ' Ignores marsh. ')).toEqual({
    name: 'Wader',
    text: 'Ignores marsh.',
  });
});
