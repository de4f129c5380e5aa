import { CACHE, SHELL } from './offline-cache.ts';

/** The service worker: it opens the companion when the club cannot be reached. */

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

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

addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  const { request } = fetching;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') fetching.respondWith(page(request));
  else if (pathname.startsWith('/assets/')) {
    fetching.respondWith(stowed(pathname).then((asset) => asset ?? fetch(request)));
  }
});
