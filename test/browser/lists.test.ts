import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { listFromYaml } from '../../src/forces/list-file.ts';
import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { toSave } from '../../src/games/saved-list.ts';
import { foundCampaign, secretOf } from '../support/api.ts';
import { DESKTOP } from '../support/browser.ts';
import {
  audit,
  clubNight,
  expectVerdict,
  file,
  follow,
  press,
  saved,
  see,
} from '../support/list-pages.ts';

vi.setConfig({ testTimeout: 180_000 });

const TEXT =
  '+++ Fen Patrol [225pts] +++\n+ Troops +\nRangers [135pts]\n. 5x Ranger\nWardens [80pts]\n. 6x Warden';
const unitBox = (page, number, label) =>
  page.getByRole('group', { name: `Unit ${number}` }).getByLabel(label, { exact: true });
const stored = async (phone) =>
  (await phone.get(`/lists/${(await phone.get('/lists'))[0].id}`)).saved.list;
const rows = ({ units }) =>
  units.map(({ name, slot, models, points }) => `${name}, ${slot}, ${models[0].count}, ${points}`);

test('five units are typed from the keyboard alone, and a profile is reused from the shelf', async () => {
  const { ann, bob, open } = await clubNight();
  const page = await open(ann);
  await see(page, 'No lists yet');
  await audit(page);
  await press(page, 'Type one in');
  await page.getByLabel('List name').fill('Fen Host');
  await page.getByLabel('Rule set').selectOption('Strike Force');
  await audit(page);
  await press(page, 'Start the list');

  await unitBox(page, 1, 'Unit').waitFor();
  await page.keyboard.type('Reeve\n1\n60\nWardens\n8\n80\nLevy\n10\n50\nSkirmishers');
  await page.keyboard.press('Tab');
  await page.keyboard.type('F');
  await page.keyboard.press('Tab');
  await page.keyboard.type('5\n45\nMule\n1\n33');
  await unitBox(page, 5, 'Slot').selectOption('Transport for Skirmishers');
  await see(page, 'Army 268 of 400');
  await audit(page);

  await press(page, 'Profiles and more for Wardens');
  await audit(page);
  await press(page, 'Add a profile: Wardens');
  await page.getByLabel('Stat line').fill('3 3 3 3 1 3 1 7 five');
  await page.getByLabel('Weapons', { exact: true }).fill('Carbine 20" S3 AP6 Rapid Fire');
  await press(page, 'Save profile');
  await see(page, 'Cannot read');
  await page.reload();
  await press(page, 'Profiles and more for Wardens');
  await press(page, 'Add a profile: Wardens');
  await page.getByLabel('Stat line').fill('3 3 3 3 1 3 1 7 5+');
  await audit(page);
  await press(page, 'Save profile');
  await see(page, 'Ld7 Sv5+, Carbine');
  await saved(page);
  expect(rows(await stored(ann))).toEqual([
    'Reeve, HQ, 1, 60',
    'Wardens, Troops, 8, 80',
    'Levy, Troops, 10, 50',
    'Skirmishers, Fast Attack, 5, 45',
    'Mule, undefined, 1, 33',
  ]);

  const other = await open(bob);
  await press(other, 'Type one in');
  await other.getByLabel('List name').fill('Borrowed');
  await press(other, 'Start the list');
  await unitBox(other, 1, 'Unit').fill('Militia');
  await press(other, 'Profiles and more for Militia');
  await press(other, 'Add a profile: Militia');
  await other.getByText('Take one from the club shelf').click();
  await see(other, 'typed by Ann');
  await audit(other);
  await other.getByText('typed by Ann').click();
  await press(other, 'Save profile');
  await see(other, 'Ld7 Sv5+, Carbine');
  await saved(other);
  expect((await stored(bob)).units[0].models).toMatchObject([
    { profile: { ld: 7, save: 5 }, weapons: [{ range: 20 }] },
  ]);
});

test('CLUB-10: an uploaded list is shared, waived by the opponent, and the waiver lapses', async () => {
  const { ann, bob, stranger, open } = await clubNight();
  const page = await open(ann);
  await page.getByLabel('Upload a list').setInputFiles(file('empty.ros', ''));
  await see(page, 'The file is empty.');
  await page.getByLabel('Upload a list').setInputFiles(file('patrol.txt', TEXT));
  await see(page, 'states 225 points, but its units add up to 215');
  await expectVerdict(page, 'Rangers cost 135 points, 15 over');
  await audit(page);
  await press(page, 'Got it');
  await page.getByLabel('Strike Force leader').selectOption({ index: 1 });
  await saved(page);
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await audit(page);
  await press(page, 'Close');

  for (const reader of [stranger, ann]) {
    const view = await open(reader, link);
    await expectVerdict(view, 'Rangers cost 135 points');
    await see(view, reader === ann ? 'Only they can waive' : 'Join the club');
    expect(await view.getByRole('button', { name: 'Waive' }).count()).toBe(0);
    await view.close();
  }
  const opponent = await open(bob, link);
  await opponent.getByRole('listitem').filter({ hasText: '15 over' }).getByRole('button').click();
  await opponent.getByLabel('Reason').fill('<b>Just</b> tonight');
  await press(opponent, 'Waive it');
  await expectVerdict(opponent, 'Waived by Bob: <b>Just</b> tonight');
  await audit(opponent);
  await expectVerdict(page, 'Waived by Bob');

  for (const [number, points, isWaived] of [
    [2, '85', true],
    [1, '140', false],
  ]) {
    await follow(page, 'Units');
    await unitBox(page, number, 'Points').fill(points);
    await follow(page, 'Verdict');
    await expectVerdict(page, isWaived ? 'Waived by Bob' : /^(?!.*Waived).*20 over/s);
  }
  await expectVerdict(opponent, /^(?!.*Waived).*20 over/s);
  await press(opponent, 'Copy to my lists');
  await see(opponent, 'Fen Patrol (copy)');
  expect(rows(await stored(bob))).toEqual(['Rangers, Troops, 5, 140', 'Wardens, Troops, 6, 85']);
});

test('a sample is given specialists, edited as YAML, renamed, copied, exported and deleted', async () => {
  const { ann, open } = await clubNight();
  const page = await open(ann);
  await press(page, 'Samples');
  await audit(page);
  await press(page, `${SAMPLE_ARMIES[0].name}, 200 points`);
  await expectVerdict(page, /^\s*legal/i);
  await page.getByLabel('Rule of specialist 1').selectOption('Rage');
  await audit(page);
  await follow(page, 'Cards');
  await see(page, 'with Rage');
  await audit(page);

  await follow(page, 'YAML');
  const yaml = page.getByLabel('The list as YAML');
  const text = await yaml.inputValue();
  await yaml.fill(text.replace('pointsLimit: 200', 'pointLimit: 150'));
  await press(page, 'Apply');
  await see(page, 'Did you mean "pointsLimit"?');
  await audit(page);
  await page.reload();
  await yaml.fill((await yaml.inputValue()).replace('pointLimit', 'pointsLimit'));
  await press(page, 'Apply');
  await follow(page, 'Verdict');
  await expectVerdict(page, 'over the limit of 150');

  await press(page, 'Rename');
  await page.getByLabel('List name').fill('Night watch');
  await press(page, 'Rename');
  await saved(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  expect(download.suggestedFilename()).toBe('Night watch.yaml');
  expect(listFromYaml(await readFile(await download.path(), 'utf8'))).toEqual(await stored(ann));
  await press(page, 'Copy');
  await see(page, 'Night watch (copy)');
  await press(page, 'Delete');
  await press(page, 'Delete');
  await see(page, 'Your lists');
  await see(page, 'Night watch');
  await audit(page);
  expect(await ann.get('/lists')).toMatchObject([{ name: 'Night watch' }]);
});

test('no edit is lost to a failed save, a lost answer, a second device or a deletion', async () => {
  const { ann, open } = await clubNight();
  const { id } = await ann.post('/lists', toSave(SAMPLE_ARMIES[0].lists[400]));
  const phone = await open(ann, `/lists/${id}/units`);
  const name = unitBox(phone, 1, 'Unit');
  const saves = (handle) =>
    phone.route(`**/api/v1/lists/${id}`, (route) =>
      route.request().method() === 'PUT' ? handle(route) : route.continue(),
    );
  const names = async () =>
    Promise.all(
      (await ann.get('/lists')).map(
        async (list) => (await ann.get(`/lists/${list.id}`)).saved.list.units[0].name,
      ),
    );

  await saves((route) => route.abort());
  await name.fill('Typed in a cellar');
  await see(phone, 'kept on this device');
  await phone.reload();
  expect(await name.inputValue()).toBe('Typed in a cellar');
  await phone.unrouteAll();
  await saved(phone);
  expect(await names()).toEqual(['Typed in a cellar']);

  await saves(async (route) => {
    await ann.put(`/lists/${id}`, route.request().postDataJSON());
    await route.abort();
  });
  await name.fill('Never acknowledged');
  await see(phone, 'kept on this device');
  await phone.unrouteAll({ behavior: 'wait' });
  await name.fill('Typed on top');
  await saved(phone);
  expect(await names()).toEqual(['Typed on top']);

  const laptop = await open(ann, `/lists/${id}/units`, DESKTOP);
  for (const [choice, expected] of [
    ['Drop my changes', ['Laptop 1']],
    ['Keep mine', ['Phone 2']],
    ['Keep both', ['Phone 3', 'Laptop 3']],
  ]) {
    const round = expected[0].at(-1);
    await saves((route) => route.abort());
    await name.fill(`Phone ${round}`);
    await laptop.reload();
    await unitBox(laptop, 1, 'Unit').fill(`Laptop ${round}`);
    await saved(laptop);
    await phone.unrouteAll();
    await see(phone, 'changed on another device');
    await audit(phone);
    await press(phone, choice);
    await saved(phone);
    expect(await names()).toEqual(expected);
    expect(await name.inputValue()).toBe(expected.at(-1));
  }

  await ann.delete(`/lists/${id}`);
  await name.fill('Orphan');
  await press(phone, 'Save it as a new list');
  await expectVerdict(phone, /./);
  expect(await names()).toEqual(['Orphan', 'Phone 3']);
});

test('a pasted list is corrected, entered in a campaign and kept in the library', async () => {
  const { owner, ann, open } = await clubNight();
  const game = await foundCampaign(owner);
  await ann.post('/links/use', {
    secret: secretOf(await owner.link(game, 'invitation')),
    name: 'Ann',
  });
  const page = await open(ann, `/games/${game}/army/p1`);
  await press(page, 'Enter a list');
  await press(page, 'Paste text');
  await page.getByLabel("The list's text").fill(TEXT);
  await audit(page);
  await press(page, 'Read it');
  await see(page, 'states 225 points');
  await unitBox(page, 1, 'Slot').selectOption('Elites');
  await page.reload();
  await press(page, 'Enter a list');
  await unitBox(page, 2, 'Models').fill('7');
  await audit(page);
  await press(page, 'Use this list');
  await press(page, 'Change list');
  await see(page, 'From your library');
  await audit(page);

  const corrected = ['Rangers, Elites, 5, 135', 'Wardens, Troops, 7, 80'];
  expect(rows((await ann.get(`/games/${game}/lists/p1-1`)).list)).toEqual(corrected);
  expect(rows(await stored(ann))).toEqual(corrected);
});
