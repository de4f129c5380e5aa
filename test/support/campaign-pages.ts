import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { foundCampaign, invite, signInOwner } from './api.ts';
import { onClubHost, openBrowser, PHONE } from './browser.ts';
import { openClub } from './club.ts';

/** A1 to C3, with no special sector, so that only the lots are left to chance. */
export const NINE_SQUARES = squareMap(3, 3);

/** Taps a button in the topmost sheet, or on the page if none is open. */
export function press(page, name) {
  const top = page.locator('dialog[open], body').last();
  return top.getByRole('button', { name, exact: true }).click();
}

export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

export const openTab = (page, name) =>
  page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name }).click();

export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

export const sheetsClosed = (page) => page.locator('dialog').first().waitFor({ state: 'detached' });

/** A sector of the map, whose spoken description also matches `state`. */
export const sector = (page, name, state = '') =>
  page.getByRole('button', { name: new RegExp(`^${name}, .*${state}`) });

/** `verb` is Land in, Pin, Attack or Fortify. */
export async function order(page, verb, name) {
  await sector(page, name, 'you can').click();
  await press(page, `${verb} ${name}`);
  await page.getByRole('region', { name, exact: true }).waitFor({ state: 'detached' });
}

/** Presses a button that makes a link, reads the link, and closes every sheet. */
export async function takeLink(page, button) {
  await press(page, button);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Link' }).waitFor({ state: 'detached' });
  // A link made from a player's sheet leaves that sheet open under it.
  await page.keyboard.press('Escape');
  await sheetsClosed(page);
  return link;
}

/** Each row of the standings, as its cells. */
export function standings(page) {
  return page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** A campaign in its first turn, with each named player landed in their sector. */
export async function campaignUnderWay(landings, setup = {}, options = {}) {
  const club = await openClub(options);
  const owner = await signInOwner(club);
  const game = await foundCampaign(owner, { map: NINE_SQUARES, ...setup });
  const players = await invite(owner, game, Object.keys(landings));
  await owner.command(game, { type: 'start' });
  for (const _ of players) {
    const index = Number((await owner.page(game)).prompts[0].seats[0].slice(1)) - 1;
    await players[index].answer(game, 'landing', { sector: Object.values(landings)[index] });
  }
  const browser = await openBrowser();
  const address = onClubHost(`${club.url}/games/${game}`);
  const deviceOf = (person, kind = PHONE) => browser.signedIn(person, address, kind);
  return { club, browser, game, address, owner, players, deviceOf };
}
