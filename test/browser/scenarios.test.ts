import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scenarioFromYaml } from '../../src/games/heroic/scenario/file/scenario-file.ts';
import { bandsOf } from '../../src/games/heroic/scenario/troupe.ts';
import { clubOfFour } from '../support/battle-lobby.ts';
import { expectAccessible, onClubHost, openBrowser } from '../support/browser.ts';
import { openTab, writeScenario } from '../support/scenario-pages.ts';

test('a game master writes a scenario on a phone, loses none of it, and plays it', async () => {
  const { club, ann } = await clubOfFour();
  const page = await (await openBrowser()).signedIn(ann, onClubHost(club.url));
  const button = (name) => page.getByRole('button', { name, exact: true });
  await writeScenario(page, () => expectAccessible(page));

  // A change that the club never got outlives a reload, and an undone one does not.
  await page.route('**/api/v1/scenarios/*', (route) =>
    route.request().method() === 'PUT' ? route.abort() : route.continue(),
  );
  await openTab(page, 'Story');
  await page.getByLabel('Your notes').fill('The moat is dry.');
  await page.getByText('kept on this device').waitFor();
  await page.reload();
  await page.getByLabel('Turns').fill('20');
  await button('Undo').click();
  await page.unrouteAll();
  await page.getByText('Saved', { exact: true }).waitFor();

  await openTab(page, 'Play');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Save as a file').click(),
  ]);
  const text = readFileSync(await download.path(), 'utf8');
  const scenario = scenarioFromYaml(text);
  const [{ id }] = await ann.get('/scenarios');
  expect((await ann.get(`/scenarios/${id}`)).saved).toEqual(scenario);
  expect(scenario).toMatchObject({ name: 'The gatehouse', notes: 'The moat is dry.', turns: 3 });
  const [scout, guards] = bandsOf(scenario);
  expect(scout.models[0]).toMatchObject({
    profile: { ws: 5 },
    choices: [{ kind: 'melee' }, { kind: 'pistol', range: 12 }],
    gifts: [{ name: 'Cut-throat', effects: [{ effect: 're-roll', roll: 'strike' }] }],
  });
  const near = (figure) => expect.closeTo(figure, 0);
  expect(guards.posts[0]).toEqual({ x: near(12), y: near(13), facing: expect.closeTo(270, -1) });

  await page.goto(onClubHost(new URL('/scenarios', club.url)));
  const load = (yaml) =>
    page
      .getByLabel('Load a file')
      .setInputFiles({ name: 'a.yaml', mimeType: 'text/yaml', buffer: Buffer.from(yaml) });
  await load(text.replace('turns: 3', 'turns: 300'));
  await page.getByText(/Line \d+, turns: must be at most 30/).waitFor();
  await expectAccessible(page);
  await load(text);
  await openTab(page, 'Play');
  await button('Play it').click();
  await page.waitForURL('**/games/*');
  const { view } = await ann.page(new URL(page.url()).pathname.split('/')[2]);
  expect(view).toMatchObject({ title: 'The gatehouse', mission: 'heroic' });
}, 180_000);
