import { useEffect } from 'react';
import { noteTable } from '../../installed/last-table.ts';
import { useEdition } from '../../shared/edition.ts';
import { CACHE, SHELL } from './offline-cache.ts';
import worker from './offline-worker.ts?worker&url';

/** Browsers withhold it over plain HTTP. */
export const CAN_RELOAD_OFFLINE = 'serviceWorker' in navigator;

function assetsInUse(): string[] {
  const named = [...document.querySelectorAll('script[src], link[href]')].map(
    (tag) => tag.getAttribute('src') ?? tag.getAttribute('href') ?? '',
  );
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const paths = [import.meta.url, ...named, ...loaded].map(
    (address) => new URL(address, location.href).pathname,
  );
  return [...new Set(paths)].filter((path) => path.startsWith('/assets/'));
}

/** Puts this page where the service worker will find it, in place of any earlier build's. */
async function stow(): Promise<void> {
  await navigator.serviceWorker.register(worker, { scope: SHELL });
  const [cache, wanted] = [await caches.open(CACHE), [SHELL, ...assetsInUse()]];
  await cache.addAll(wanted);
  if (location.pathname.startsWith(SHELL)) await noteTable(location.pathname);
  for (const request of await cache.keys()) {
    if (!wanted.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}

/** Readies the page for a loss of signal, and warns of a reload that it could not come back from. */
export function useOffline(isWaiting: boolean, isUnsaved: boolean): void {
  useEffect(() => {
    // With no signal just now, what was stowed last time stays.
    if (CAN_RELOAD_OFFLINE) stow().catch(() => {});
  }, []);
  const { update } = useEdition();
  const warns = isWaiting && (isUnsaved || !(CAN_RELOAD_OFFLINE || update));
  useEffect(() => {
    const listening = new AbortController();
    if (warns) addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [warns]);
}
