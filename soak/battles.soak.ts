import { expect, test } from 'vitest';
import { SAMPLE_ARMIES } from '../src/forces/samples/sample-armies.ts';
import { playSoundly, playTwins } from '../test/support/bot-games.ts';
import { referenceTest } from '../test/support/reference.ts';
import { OLD_ROSTERS, rosterBout, variedBout } from '../test/support/varied-battles.ts';

const upTo = (count, first = 0) => Array.from({ length: count }, (_, at) => first + at);

test.each(upTo(10))('hundred %i of 1,000 bot battles end soundly, with every army', (hundred) => {
  const fielded = new Set();
  for (const number of upTo(100, 100 * hundred)) {
    const bout = variedBout(number);
    playSoundly(bout, `battle ${number}`);
    for (const { army } of bout.match.state.sides) fielded.add(army);
  }
  const armies = SAMPLE_ARMIES.map(({ lists }) => lists[500].army);
  expect([...fielded]).toEqual(
    expect.arrayContaining([...armies, 'Regiment', 'Crusade', 'Tomb', 'Brood']),
  );
});

test('200 battles at a real table end soundly, by prompts', () => {
  for (const number of upTo(200)) {
    const events = playSoundly(variedBout(number, { real: true }), `real battle ${number}`);
    expect(events.map(({ type }) => type)).toContain('ended');
  }
});

test('40 pairs of twins stay identical, though one is saved and reloaded at every prompt', () => {
  for (const number of upTo(40)) {
    const twin = () => variedBout(number, { real: number % 5 === 4 });
    expect(playTwins(twin(), twin()), `twins ${number}`).toBeGreaterThan(5);
  }
});

referenceTest('each old roster fights every other to the end', () => {
  for (const [at, one] of OLD_ROSTERS.entries()) {
    for (const other of OLD_ROSTERS.slice(at + 1)) {
      const name = `${one} against ${other}`;
      const bout = rosterBout([one, other], ['rush', at % 2 ? 'random' : 'rush'], name);
      expect(playSoundly(bout, name).at(-1).type).toBe('ended');
    }
  }
});
