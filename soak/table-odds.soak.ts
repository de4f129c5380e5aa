import { test } from 'vitest';
import { checkFirefights } from '../test/support/firefights.ts';
import { checkCharge, checkVolley, VOLLEYS } from '../test/support/sampled-volleys.ts';

const RUNS = 100_000;

test.each(Object.keys(VOLLEYS))('the odds of %s agree with 100,000 volleys', (name) =>
  checkVolley(VOLLEYS[name], RUNS),
);

test('the odds of a charge agree with 100,000 charges', () => checkCharge(RUNS));

test('the preview, the legal targets and the shooting agree in 400 positions', () =>
  checkFirefights(400, 250));
