/** Run by `limits.ts`, with a capped heap. Prints how each input that is past a limit fared. */
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { readDataFile } from '../src/forces/catalogue/read-data-file.ts';
import { importList } from '../src/forces/import/import-list.ts';
import { SAMPLE_ARMIES } from '../src/forces/samples/sample-armies.ts';
import { scenarioFromYaml } from '../src/games/heroic/scenario/file/scenario-file.ts';
import { namesInSheet } from '../src/games/kill-team/league/sign-up-sheet.ts';
import { campaignToYaml, readCampaignFile } from '../src/games/map-campaign/campaign-file.ts';
import { squareMap } from '../src/games/map-campaign/map/squares.ts';
import { readCampaignFile as readStarFile } from '../src/games/star-campaign/campaign-file.ts';
import { Refusal } from '../src/kernel/refusal.ts';
import { foundCampaign, signInOwner } from '../test/support/api.ts';
import { withClub } from './measure.ts';

export interface Excess {
  name: string;
  /** It was refused, and for being past that limit. */
  refused: boolean;
  said: string;
  time: number;
}

const MB = 2 ** 20;
const excesses: Excess[] = [];

/** The input is made before the clock starts. `give` throws or returns the refusal's words. */
async function time<T>(name: string, input: T, give: (input: T) => unknown, cause: RegExp) {
  const start = performance.now();
  const said = await Promise.resolve(input)
    .then(give)
    .then(String, (error) => {
      if (error instanceof Refusal) return error.message;
      throw error;
    });
  excesses.push({
    name,
    said: said.slice(0, 200),
    refused: cause.test(said),
    time: performance.now() - start,
  });
}

const text = (content: string): Buffer => Buffer.from(content);
const blank = (size: number): Buffer => Buffer.alloc(size, ' ');
const nested = (open: string, close: string, depth: number): string =>
  open.repeat(depth) + close.repeat(depth);
const roster = (selections: string): Buffer =>
  text(
    `<roster name="R"><forces><force><selections>${selections}</selections></force></forces></roster>`,
  );
const selection = (type: string): string => `<selection name="S" number="1" type="${type}"/>`;
const within = '<selection name="U" number="1" type="unit"><selections>';
const unitOf = (parts: string): string => `${within}${parts}</selections></selection>`;

for (const [name, file, cause] of [
  ['size', blank(5_000_001), /5 MB/],
  ['unzipped size', zipSync({ 'a.ros': blank(200 * MB) }), /5 MB/],
  ['characters', text('x\n'.repeat(250_001)), /500,?000/],
  ['XML nesting', roster(nested('<a>', '</a>', 700_000)), /nest|deep/],
  ['JSON nesting', text(`{"roster":${nested('[', ']', 2_000_000)}}`), /nest|deep/],
  ['selections', roster(unitOf(selection('upgrade').repeat(10_001))), /10,?000/],
  ['models', roster(unitOf(selection('model').repeat(2001))), /2,?000/],
  ['levels in a unit', roster(nested(within, '</selections></selection>', 17)), /nest|deep/],
  ['units', roster(selection('model').repeat(501)), /500/],
] as const)
  await time(`A list's ${name}`, file, importList, cause);

await time("A catalogue's size", blank(20_000_001), readDataFile, /20 MB/);
await time(
  "A catalogue's unzipped size",
  zipSync({ 'a.cat': blank(200 * MB) }),
  readDataFile,
  /20 MB/,
);
await time("A sign-up sheet's size", blank(MB + 1), namesInSheet, /1 MB/);
await time("A scenario's characters", 'x'.repeat(500_001), scenarioFromYaml, /500,000/);
await time("A star campaign's size", 'x'.repeat(4_000_001), readStarFile, /4 MB/);
await time("A map campaign's size", 'x'.repeat(4_000_001), readCampaignFile, /4 MB/);
await time('YAML aliases', `a: &a 1\nb: [${'*a,'.repeat(1001)}]`, readCampaignFile, /1000 aliases/);
await time('YAML nesting', nested('[', ']', 1_900_000), readCampaignFile, /nest|deep/);
await time('YAML values', `[${'0,'.repeat(1_900_000)}]`, readCampaignFile, /250000 values/);
const tooWide = squareMap(100, 50);
tooWide.sectors.push(...squareMap(2, 1).sectors);
await time("A map file's sectors", campaignToYaml({ map: tooWide }), readCampaignFile, /5,?000/);

await withClub(async (club) => {
  const owner = await signInOwner(club);
  const game = `/games/${await foundCampaign(owner)}`;
  const list = SAMPLE_ARMIES[0]?.lists[1500];
  const create = { width: 7100, height: 7100, channels: 3, background: 'grey' } as const;
  const campaign = { ruleSet: 'map-campaign', setup: { title: 'T', zone: 'UTC', map: tooWide } };
  const battle = (more: object): object => ({
    ruleSet: 'battle',
    setup: { sides: Array(2).fill({ list, seats: [{}] }), ...more },
  });
  for (const [name, path, body, cause] of [
    ["A body's size", '/lists', blank(MB + 1), /1 MB/],
    ["A body's values", '/lists', Array(100_001).fill(0), /100000 values/],
    ["A body's nesting", '/games', nested('[', ']', 4_000_000), /64 deep/],
    ["A command's size", `${game}/commands`, blank(8 * MB + 1), /8 MB/],
    ["A command's values", `${game}/commands`, `[${'{},'.repeat(2_700_000)}0]`, /1000000 values/],
    ["A map's sectors", '/games', campaign, /5,?000/],
    ["A battle's sides", '/games', battle({ sides: Array(9).fill({ seats: [{}] }) }), /\b8\b/],
    ["A table's size", '/games', battle({ table: { width: 1e9, depth: 48 } }), /240/],
    ["A picture's size", `${game}/pictures`, blank(15 * MB + 1), /15 MB/],
    [
      "A picture's pixels",
      `${game}/pictures`,
      await sharp({ create }).png().toBuffer(),
      /50 megapixels/,
    ],
    ["An upload's size", '/data-files', blank(20 * MB + 1), /20 MB/],
    ["An event's unpacked size", '/imports', gzipSync(blank(200 * MB)), /200 times/],
    ["A backup's unpacked size", '/restore', gzipSync(blank(200 * MB)), /200 times/],
  ] as const) {
    const send = async (sent: unknown): Promise<unknown> =>
      (await owner.send('POST', path, sent)).body?.error?.message;
    await time(name, body, send, cause);
  }
});

console.log(JSON.stringify(excesses));
