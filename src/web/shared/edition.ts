import { useSyncExternalStore } from 'react';

/** The name of this page's first script, as the club gives its own in `Warclerk-Build`. */
export const BUILD =
  document.querySelector('script[type=module]')?.getAttribute('src')?.split('/').at(-1) ?? 'none';

export interface Edition {
  /** Each era of the club's history that this page has seen. A restore begins a new one. */
  eras: string[];
  /** The club's build, where that is not this page's. */
  update?: string;
}

let edition: Edition = { eras: [] };
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useEdition(): Edition {
  return useSyncExternalStore(subscribe, () => edition);
}

export function currentEra(): string | undefined {
  return edition.eras.at(-1);
}

/** Reads one of the club's answers. `forget` drops what was fetched, if it may no longer have happened. */
export function noteEdition(headers: Headers, forget: () => void): void {
  const [era, build] = [headers.get('Warclerk-Era'), headers.get('Warclerk-Build')];
  if (!era || !build) return;
  const update = build === BUILD ? undefined : build;
  // A slow answer may be from an era that is over.
  const isNewEra = !edition.eras.includes(era);
  if (!isNewEra && update === edition.update) return;
  if (isNewEra && edition.eras.length > 0) forget();
  edition = { eras: isNewEra ? [...edition.eras, era] : edition.eras, update };
  for (const listener of listeners) listener();
}
