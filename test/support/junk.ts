import fc from 'fast-check';
import { expect } from 'vitest';
import { ROLES, sampleCommands, sampleRoutes, sendCall } from './sample-calls.ts';

/** Values that are nearly right get further than noise does. */
const NEAR_MISSES = [
  ...[
    'p1',
    'p2',
    'p3',
    'p9',
    'organiser',
    'A1',
    'B1',
    'D4',
    'p1-1',
    'unknown',
    'pins:2',
    'battles:2',
  ],
  ...['', ' ', '__proto__', 'constructor', 'a\0b', '\ud800', '%', '../', "';--", 'x'.repeat(5000)],
  ...['0000-01-01T00:00', '9999-12-31T23:59', '2027-02-30T12:00', 'Pacific/Apia', '+01:00'],
  ...[0, -1, 1, 0.5, 2 ** 53, 1e308, true, false, null, undefined, [], {}, [null], { toString: 1 }],
];

export const junk = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...NEAR_MISSES) },
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
);

/** Puts junk in place of one part of a value, found by following the steps down. */
export function spoil(value, [step, ...steps], replacement) {
  if (value instanceof Uint8Array) {
    const at = (step ?? 0) % value.length;
    return steps.length % 2
      ? value.subarray(0, at)
      : Uint8Array.from(value).fill(steps[0], at, at + 2);
  }
  const keys = typeof value === 'object' && value ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: spoil(value[key], steps, replacement) });
}

const asText = (value) =>
  (typeof value === 'string' ? value : `${JSON.stringify(value)}`).toWellFormed();
const eachAsText = (fields, write) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, write(asText(value))]));

/** Signing people out would turn the rest of a run into 401s. `sweep` gets to these. */
const SIGNS_OUT = /sessions?$/;

function spoiledCall({ ids }, sound, { kind, role, steps, replacement }) {
  const call = { ...sound, ids: { ...ids, ...sound.ids } };
  if (kind === 'body') call.body = spoil(call.body, steps.slice(role % 2), replacement);
  if (kind === 'query') call.query = eachAsText(spoil(call.query, steps, replacement), String);
  if (kind === 'path')
    call.ids = eachAsText(spoil(call.ids, steps, replacement), (id) =>
      encodeURIComponent(id.slice(0, 500)),
    );
  return call;
}

const steps = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 7 });

/** Spoils each part of each route that the server describes, so many times. None can be left out. */
export async function sweep(openEvening, seed, times) {
  let evening = await openEvening();
  const { paths } = await evening.stranger.get('/openapi.json');
  const plans = fc.record({ role: fc.noBias(fc.nat()), steps, replacement: junk });
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { requestBody, parameters = [] }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path.replace('/api/v1', '')}`;
      expect(sampleRoutes(evening), 'Give it a row in sample-calls.ts').toHaveProperty([route]);
      const [[role], sound = {}] = sampleRoutes(evening)[route];
      const named = (place) =>
        parameters.filter((each) => each.in === place).map(({ name }) => name);
      const blank = (place, given) =>
        Object.fromEntries(named(place).map((name) => [name, given[name] ?? '1']));
      const ids = blank('path', { ...evening.ids, ...sound.ids });
      const call = { ...sound, query: blank('query', sound.query ?? {}), ids };
      if (requestBody) expect(call.body, `${route} needs a sample body`).toBeDefined();
      const kinds = ['path', 'query'].filter((place) => named(place).length > 0);
      if (requestBody) kinds.push('body');

      for (const plan of fc.sample(plans, { seed: seed++, numRuns: times })) {
        for (const kind of kinds.length > 0 ? kinds : ['nothing']) {
          const spoiled = spoiledCall({ ids }, call, { ...plan, kind });
          const { status } = await sendCall(evening[role], route, spoiled);
          expect(status, `${route}, ${JSON.stringify(spoiled)}: ${evening.faults}`).toBeLessThan(
            500,
          );
        }
      }
      expect(evening.faults).toEqual([]);
      if (method === 'get') continue;
      if (method !== 'delete' && (await evening.player.member())) continue;
      // What has been deleted is needed by the routes that follow.
      await evening.club.stop();
      evening = await openEvening();
    }
  }
}

/** Sends sound calls, each with a part or none spoiled. Returns how many succeeded. */
export async function fuzz(evening, seed, count) {
  const { game } = evening;
  const routes = Object.entries(sampleRoutes(evening)).filter(([route]) => !SIGNS_OUT.test(route));
  const commands = Object.entries(sampleCommands(evening));
  const plans = fc.record({
    pick: fc.noBias(fc.nat()),
    kind: fc.constantFrom('command', 'command', 'answer', 'body', 'body', 'query', 'path'),
    role: fc.noBias(fc.nat()),
    steps,
    replacement: junk,
  });

  async function send({ pick, kind, role, steps, replacement }) {
    const any = (items) => items[pick % items.length];
    const phoneOf = (allowed) =>
      evening[[...allowed, ...allowed, any(ROLES)].at(role % (2 * allowed.length + 1))];
    if (kind === 'command') {
      const [type, [allowed, args = {}]] = any(commands);
      const spoiled = steps.length > 5 ? args : spoil(args, steps, replacement);
      return phoneOf(allowed).tryCommand(game, { ...spoiled, type });
    }
    if (kind === 'answer') {
      const { prompts = [], deadline } = (await evening.owner.send('GET', `/games/${game}`)).body;
      const prompt = any(prompts);
      const report = { objective: 'strong', points: 500, units: [{ name: 'Any', fate: 'fled' }] };
      const sound = {
        type: 'pin',
        sector: 'B2',
        confirm: true,
        accept: true,
        sides: { p1: report, p2: report },
      };
      const action =
        prompt && role % 8 > 0
          ? { type: 'answer', prompt: prompt.id, answer: spoil(sound, steps, replacement) }
          : { type: 'close', deadline: deadline?.id };
      return evening.owner.tryCommand(game, action);
    }
    const [route, [allowed, sound = {}]] = any(
      routes.filter(([, [, call]]) => kind === 'path' || call?.[kind]),
    );
    return sendCall(
      phoneOf(allowed),
      route,
      spoiledCall(evening, sound, { kind, role, steps, replacement }),
    );
  }

  let succeeded = 0;
  for (const plan of fc.sample(plans, { seed, numRuns: count })) {
    const { status } = await send(plan);
    expect(status, `seed ${seed}, ${JSON.stringify(plan)}: ${evening.faults}`).toBeLessThan(500);
    if (status < 300) succeeded++;
  }
  expect(evening.faults).toEqual([]);

  // Whatever got through, and whatever was refused half-way, memory and the journal agree.
  await evening.club.botsDone();
  const inMemory = await evening.owner.page(game);
  const reopened = await evening.restart();
  expect(await reopened.owner.page(game)).toEqual(inMemory);
  await reopened.club.stop();
  return succeeded;
}
