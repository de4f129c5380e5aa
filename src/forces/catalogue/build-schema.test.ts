import { expect, test } from 'vitest';
import { accept } from '../../kernel/input.ts';
import { emptyBuild } from './build.ts';
import { buildSchema } from './build-schema.ts';

const pick = (id, picks = []) => ({ id, option: 'x', name: 'X', count: 1, picks });
const many = (length, from) => Array.from({ length }, (_, at) => pick(from + at));
const nested = (depth) => pick(depth, depth > 1 ? [nested(depth - 1)] : []);
const saving = (units) => () => accept(buildSchema, { ...emptyBuild('Host'), nextId: 9000, units });

test.each([
  ['units', many(200, 1), many(201, 1), /200/],
  ['picks', [pick(1, many(4999, 2))], [pick(1, many(5000, 2))], /at most 5000 picks/],
  ['depth', [nested(16)], [nested(17)], /nested too deeply/],
  ['repeated ids', [pick(1), pick(2)], [pick(1), pick(1)], /id of its own/],
  ['ids yet to be given', [pick(8999)], [pick(9000)], /below nextId/],
])('a build is limited in %s', (_, within, beyond, cause) => {
  expect(saving(within)).not.toThrow();
  expect(saving(beyond)).toThrow(cause);
});
