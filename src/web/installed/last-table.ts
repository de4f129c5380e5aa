/** In a cache, since that is all that a page and a service worker can both read simply. */
const CACHE = 'warclerk-app-1';
const KEY = '/last-table';

/** An installed app has no address bar, so with no signal this is the only way back to a battle. */
export async function noteTable(path: string): Promise<void> {
  await (await caches.open(CACHE)).put(KEY, new Response(path));
}

export async function lastTable(): Promise<string | undefined> {
  return (await caches.match(KEY, { cacheName: CACHE }))?.text();
}
