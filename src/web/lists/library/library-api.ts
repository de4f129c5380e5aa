import { finished } from '../../../forces/edit-list.ts';
import { listToYaml } from '../../../forces/list-file.ts';
import { fitted } from '../../../forces/profiles/words.ts';
import type { SavedList } from '../../../games/saved-list.ts';
import { call } from '../../shared/api.ts';
import { download } from '../../shared/download.ts';

/** How soon two people looking at one shared list see each other's changes. */
export const POLL_EVERY = 4000;

export function ready(saved: SavedList): SavedList {
  return { ...saved, list: finished(saved.list) };
}

export function renamed(saved: SavedList, name: string): SavedList {
  return { ...saved, list: { ...saved.list, name } };
}

/** Returns its id. */
export async function addToLibrary(saved: SavedList): Promise<string> {
  return (await call<{ id: string }>('POST', '/lists', ready(saved))).id;
}

export function addCopy(saved: SavedList): Promise<string> {
  return addToLibrary(renamed(saved, `${fitted(saved.list.name, 190)} (copy)`));
}

export function exportList({ list }: SavedList): void {
  download(`${list.name}.yaml`, listToYaml(list));
}
