import { refuse } from '../../kernel/refusal.ts';
import { series } from '../checks/wording.ts';
import type { DataHead } from './data-file.ts';

/** A catalogue and all that it links, directly or not. Catalogues may link each other. */
export function reach<File extends DataHead>(
  catalogue: File,
  files: File[],
  importedOnly: boolean,
): File[] {
  const reached = new Set([catalogue]);
  for (const file of reached) {
    for (const link of file.links) {
      const linked =
        files.find(({ id }) => id === link.id) ??
        refuse('missing-catalogue', `${file.name} needs the catalogue ${link.name}. Add it too.`);
      if (link.importsUnits || !importedOnly) reached.add(linked);
    }
  }
  return [...reached];
}

/** A catalogue knows its game system by id alone. */
function refuseWithoutSystem({ name, systemId }: DataHead, files: DataHead[]): never {
  const others = files.filter(({ kind }) => kind === 'system').map((system) => system.name);
  const unlike = others.length > 0 ? `, which is not ${series(others, 'or')}` : '';
  return refuse(
    'missing-system',
    `${name} needs the game system with the id ${systemId}${unlike}. Add the .gst or .gstz file that came with it.`,
  );
}

/** The files that make up a catalogue's book. Refuses by naming the one that is missing. */
export function filesOf<File extends DataHead>(
  catalogueId: string,
  files: File[],
): { catalogue: File; system: File; used: File[] } {
  const catalogue =
    files.find(({ id, kind }) => id === catalogueId && kind === 'catalogue') ??
    refuse('missing-catalogue', 'The catalogue that this list was built from is missing.');
  // On the id alone: catalogues often name an older revision of their game system.
  const system =
    files.find(({ id, kind }) => id === catalogue.systemId && kind === 'system') ??
    refuseWithoutSystem(catalogue, files);
  const used = [system, ...reach(catalogue, files, false).reverse()];
  return { catalogue, system, used };
}
