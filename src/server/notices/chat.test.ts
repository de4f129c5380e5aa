import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHAT_ADDRESSES, messagesOf, webhookAt } from './chat.ts';

const link = 'https://club.test/games/g1';
const bodies = (service, bulletin) => messagesOf(service, bulletin).map((body) => JSON.parse(body));
const HOSTILE =
  '@everyone <@1> <!channel> **b** _i_ ||s|| `c` [x](https://x.test) x.test/a :wave:\n# H &lt;';

test.each([
  ['https://discord.com/api/webhooks/1/a', 'Discord'],
  [' HTTPS://Discord.com/api/webhooks/1/a?thread_id=2\n', 'Discord'],
  ['https://hooks.slack.com/services/T/B/x', 'Slack'],
])('%j is a webhook', (text, service) => {
  expect(webhookAt(text, CHAT_ADDRESSES).service).toBe(service);
});

test.each([
  'http://discord.com/api/webhooks/1/a',
  'https://discord.com.club.test/api/webhooks/1/a',
  'https://discord.com@club.test/api/webhooks/1/a',
  'https://discord.com/api/webhooks/../users',
  'https://discord.com/channels/1/2',
  'our channel',
])('%s is not', (text) => {
  expect(() => webhookAt(text, CHAT_ADDRESSES)).toThrow('That is not a webhook.');
});

test("users' text mentions, links and formats nothing on Discord", () => {
  expect(bodies('Discord', { title: '*War*', lines: [HOSTILE], link })).toEqual([
    {
      content: [
        String.raw`**\*War\***`,
        String.raw`• @·everyone \<@·1\> \<!channel\> \*\*b\*\* \_i\_ \|\|s\|\| \`c\` \[x\](https:·//x.·test) x.·test/a :·wave: \# H &lt;`,
        `<${link}>`,
      ]
        .join('\n')
        .replaceAll('·', '\u200b'),
      allowed_mentions: { parse: [] },
      flags: 4,
    },
  ]);
});

test('nor on Slack', () => {
  const [{ text, mrkdwn, blocks }] = bodies('Slack', { title: '<!here>', lines: [HOSTILE], link });

  expect([text, mrkdwn]).toEqual(['&lt;!here&gt;', false]);
  expect(blocks[0].text).toMatchObject({ type: 'plain_text', emoji: false });
  expect(blocks[0].text.text).not.toMatch(/[<>]|@\w|:\/\/|x\.test/);
  expect(blocks[0].text.text).toContain('# H &amp;lt;');
  expect(blocks[1].elements[0].text).toBe(`<${link}|Open it>`);
});

test.each([
  ['Discord', 2000, ({ content }) => content, /(?<!\\)(\\\\)*\\$/m],
  ['Slack', 3000, ({ blocks }) => blocks[0].text.text, /&\w*$/m],
])('%s gets at most %i characters a message, and all the words', (service, most, textOf, cut) => {
  const line = fc.string({ unit: fc.constantFrom(...'zzz*&\\😀 '), maxLength: 1500, size: 'max' });
  fc.assert(
    fc.property(fc.array(line, { maxLength: 3 }), (lines) => {
      const texts = bodies(service, { title: '&*'.repeat(50), lines, link }).map(textOf);
      for (const text of texts) {
        expect(text.length).toBeLessThanOrEqual(most);
        expect(text.isWellFormed()).toBe(true);
        expect(text).not.toMatch(cut);
      }
      expect(texts.join('').split('z').length).toBe(lines.join('').split('z').length);
    }),
    { numRuns: 40 },
  );
});

test('a flood of news stops at ten messages, and says so', () => {
  const lines = Array(5000).fill('Ann takes Karn.');
  const all = bodies('Discord', { title: 'War', lines, link });

  expect(all).toHaveLength(10);
  expect(all[9].content).toBe(`**War**\n• The rest is in the news, in Warclerk.\n<${link}>`);
});
