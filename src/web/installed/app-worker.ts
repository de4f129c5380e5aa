import { answerFetches } from './fetches.ts';
import { lastTable } from './last-table.ts';

/** The installed app's service worker. It keeps no part of the app, which is therefore never stale. */

const STYLE = `body { max-width: 28rem; margin: 15vh auto; padding: 1rem; font: 1rem/1.5 system-ui;
  background: #191e23; color: #f4efe4 } a { display: block; padding: 0.75rem 0; color: #e8b04a }`;

async function apology(): Promise<Response> {
  const table = await lastTable();
  const page = `<!doctype html><html lang="en-GB"><title>Warclerk</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><style>${STYLE}</style>
    <main><h1>The club cannot be reached</h1>
    <p>You may have no signal, or the club's computer may be off.</p>
    <a href="">Try again</a>
    ${table ? `<a href="${encodeURI(table)}">Back to your last battle at a real table</a>` : ''}</main>`;
  return new Response(page, {
    status: 503,
    headers: { 'Content-Type': 'text/html; charset=utf-8' },
  });
}

answerFetches((request, path) => {
  if (request.mode !== 'navigate' || path.startsWith('/api/')) return undefined;
  // A proxy answers for a club that is off.
  return fetch(request).then((response) => (response.status < 500 ? response : apology()), apology);
});
