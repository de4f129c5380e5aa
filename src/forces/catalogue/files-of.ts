import { refuse } from '../../kernel/refusal.ts';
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
    refuse(
      'missing-system',
      `${catalogue.name} needs its game system. Add the .gst or .gstz file that came with it.`,
    );
  const used = [system, ...reach(catalogue, files, false).reverse()];
  return { catalogue, system, used };
}
