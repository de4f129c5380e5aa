import { renderToStaticMarkup } from 'react-dom/server';
import { passageOf, type Section } from '../../../battle/write-up/passages.ts';
import { download } from '../../shared/download.ts';
import terrainStyles from '../board/terrain.css?inline';
import reportStyles from './report.css?inline';
import { Report, type ReportProps, titleOf } from './report.tsx';

const PAGE_STYLES = ':root{color-scheme:light dark}body{margin:1.5rem}';

async function inlined(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error('A photo could not be fetched. Try again.');
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((read) => reader.addEventListener('loadend', read));
  return reader.result as string;
}

/** One HTML file with its styles, maps and photos inside it, and no script. */
export async function saveReport({ battle, chapters, story, source }: ReportProps): Promise<void> {
  const sections: Section[] = ['opening', 'forces', ...chapters.map(({ turn }) => turn), 'result'];
  const ids = sections.flatMap((section) => passageOf(battle, section).photos.map(({ id }) => id));
  const photos = new Map(
    await Promise.all(ids.map(async (id) => [id, await inlined(source(id))] as const)),
  );
  const page = renderToStaticMarkup(
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{titleOf(battle)}</title>
        <style>{PAGE_STYLES + terrainStyles + reportStyles}</style>
      </head>
      <body>
        <Report {...{ battle, chapters, story }} source={(id) => photos.get(id) ?? ''} />
      </body>
    </html>,
  );
  download(`${titleOf(battle)}.html`, `<!doctype html>${page}`);
}
