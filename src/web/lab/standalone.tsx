import font from '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2?inline';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Results } from '../../bots/lab/report.ts';
import layout from '../styles/layout.css?inline';
import theme from '../styles/theme.css?inline';
import charts from './charts.css?inline';
import { Findings } from './findings.tsx';

const FONT = `@font-face{font-family:"Barlow Condensed";font-weight:600;src:url(${font})}`;

/** One HTML file with its styles inside it, and no script. */
export function pageOf(results: Results): string {
  const page = renderToStaticMarkup(
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${results.title}: is it fair?`}</title>
        <style>{FONT + theme + layout + charts}</style>
      </head>
      <body>
        <main className="page wide stack">
          <div>
            <p className="eyebrow">Warclerk's balance lab</p>
            <h1>{results.title}</h1>
          </div>
          <Findings results={results} />
        </main>
      </body>
    </html>,
  );
  return `<!doctype html>${page}`;
}
