import { readFileSync } from 'node:fs';

/** From a report's page, the HTML file that it saves. */
export async function savedReport(page) {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as a file' }).click();
  return readFileSync(await (await saving).path(), 'utf8');
}
