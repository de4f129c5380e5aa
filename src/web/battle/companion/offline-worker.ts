import { answerFetches } from '../../installed/fetches.ts';
import { CACHE, SHELL } from './offline-cache.ts';

/** The service worker: it opens the companion when the club cannot be reached. */

/** A weak signal is worse than none, so it is not waited for long. */
const PATIENCE = 4000;

function stowed(path: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

async function page(request: Request): Promise<Response> {
  const spare = await stowed(SHELL);
  if (!spare) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : spare),
    () => spare,
  );
  return Promise.race([fresh, new Promise<Response>((give) => setTimeout(give, PATIENCE, spare))]);
}

answerFetches((request, path) => {
  if (request.mode === 'navigate') return page(request);
  if (!path.startsWith('/assets/')) return undefined;
  return stowed(path).then((asset) => asset ?? fetch(request));
});
