import { expect, test, vi } from 'vitest';
import {
  catalogueXml,
  cost,
  element,
  link,
  max,
  min,
  model,
  profile,
  tagged,
  unit,
} from '../support/catalogues.ts';
import {
  answerNo,
  audit,
  clubNight,
  expectVerdict,
  file,
  follow,
  press,
  saved,
  see,
} from '../support/list-pages.ts';
import { referencePath, referenceTest } from '../support/reference.ts';

vi.setConfig({ testTimeout: 180_000 });

const upload = (page, files) => page.getByLabel('Upload data files').setInputFiles(files);
const openUnit = (page, name) =>
  page
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .first()
    .click();

async function startBuild(page, rules) {
  await press(page, 'Build from a catalogue');
  await page.getByLabel('List name').fill('Patrol');
  await page.getByLabel('Rule set').selectOption(rules);
  await audit(page);
  await press(page, 'Start the list');
}

async function addUnit(page, name) {
  await press(page, 'Add a unit');
  await openUnit(page.getByRole('dialog'), name);
}

referenceTest(
  'a legal Eldar Strike Force is built on a phone, broken in three ways and printed',
  async () => {
    const { owner, ann, open } = await clubNight();
    const data = await open(owner, '/lists/data');
    await upload(
      data,
      ['eldar.cat', '5e.gst'].map((name) => referencePath(`catalogues/${name}`)),
    );
    await see(data, /Uploaded .*Eldar/);

    const page = await open(ann);
    await startBuild(page, 'Strike Force');
    await press(page, 'Add a unit');
    await audit(page);
    await press(page, 'Close');
    // Squads start at 3 (SF-3): 25 + 5 × 19 + 10 × 12 + 5 × 16 + 10 × 8 points.
    for (const [name, trooper, more] of [
      ['Warlock'],
      ['Rangers', 'Rangers', 2],
      ['Dire Avengers', 'Dire Avenger', 7],
      ['Fire Dragons', 'Fire Dragons', 2],
      ['Storm Guardians', 'Storm Guardian', 7],
    ]) {
      await addUnit(page, name);
      for (let count = 0; count < (more ?? 0); count++) await press(page, `One more ${trooper}`);
      if (name === 'Dire Avengers') await audit(page);
      await press(page, 'Done');
    }
    await see(page, 'Army 400 of 400');
    await audit(page);
    await follow(page, 'Verdict');
    await page.getByLabel('Strike Force leader').selectOption('Warlock');
    await answerNo(page);
    await expectVerdict(page, /^\s*legal/i);
    await audit(page);
    await saved(page);
    await page.reload();

    await follow(page, 'Units');
    await openUnit(page, 'Rangers');
    await press(page, 'One more Rangers');
    await press(page, 'One more Rangers');
    await see(page, 'Rangers cost 133 points, 13 over');
    await audit(page);
    await press(page, 'Done');
    await addUnit(page, 'Guardian Jetbike Squadron');
    await follow(page, 'Verdict');
    const broken = page.getByRole('list', { name: 'Broken rules' }).getByRole('link');
    await expectVerdict(page, 'The list costs 504 points');
    expect(await broken.allInnerTexts()).toEqual(expect.arrayContaining(['SF-1', 'SF-4', 'SF-6']));
    await audit(page);

    await follow(page, 'Cards');
    await audit(page);
    await page.emulateMedia({ media: 'print' });
    const paper = await page.locator('body').innerText();
    for (const words of ['Force leader: Warlock', 'Ranger Long Rifle', 'Fusion Gun', 'Rule texts'])
      expect(paper).toContain(words);
    expect(paper).not.toMatch(/Print cards|YAML|changes saved/i);
    expect(
      (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length,
    ).toBeLessThanOrEqual(2);

    await page.emulateMedia({ media: 'screen' });
    await page.evaluate(() =>
      addEventListener('beforeprint', () => document.body.setAttribute('data-printed', '')),
    );
    await press(page, 'Print cards');
    await page.locator('[data-printed]').waitFor();
  },
);

test("a catalogue's troubles are named, and its update changes no list until the player says so", async () => {
  const system = element(
    'gameSystem',
    { id: 'Game', name: 'Game' },
    element('costType', { id: 'pts', name: 'pts' }),
    element('categoryEntry', { id: 'Troops', name: 'Troops' }),
  );
  const host = (price) =>
    file(
      'host.cat',
      catalogueXml(
        'Host',
        unit(
          'Wardens',
          tagged('Troops', true),
          link('Lantern'),
          model('Warden', cost(price), min(5), max(10), profile('Warden', '3 3 3 3 1 3 1 7 5+')),
        ),
      ).xml,
    );
  const { owner, ann, open } = await clubNight();
  const data = await open(owner, '/lists/data');
  await upload(data, [host(10), file('notes.cat', '<roster/>')]);
  await see(data, 'Host needs the game system with the id Game');
  await see(data, 'notes.cat: This is a roster');
  await audit(data);
  await upload(data, file('game.gst', system.xml));
  await see(data, 'The link to Lantern in Wardens is broken');
  await audit(data);

  const page = await open(ann);
  await startBuild(page, 'Strike Force');
  await addUnit(page, 'Wardens');
  await press(page, 'Done');
  await see(page, 'Army 30 of 400');
  await follow(page, 'Verdict');
  await expectVerdict(page, /^(?!.*CLUB-10)/s);
  await page.getByLabel('Rule set').selectOption('Kill Team');
  await expectVerdict(page, /at least 5 Warden, not 3. Add 2. CLUB-10/);
  await saved(page);

  await upload(data, host(12));
  await see(data, 'Uploaded Host.');
  await follow(page, 'Units');
  await see(page, 'It costs 30 points, and would cost 36 points.');
  await audit(page);
  expect(await ann.get('/lists')).toMatchObject([{ points: 30 }]);
  await press(page, 'Update the list');
  await see(page, 'Army 36 of 200');
  await saved(page);

  await press(data, 'Remove Host');
  await data.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await data.getByRole('dialog').waitFor({ state: 'detached' });
  await page.reload();
  await see(page, 'The catalogue that this list was built from is missing.');
  await press(page, 'Edit it by hand');
  await press(page, 'Edit it by hand');
  expect(await page.getByLabel('Points', { exact: true }).inputValue()).toBe('36');
});
