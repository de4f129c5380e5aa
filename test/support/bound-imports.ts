import type { Plugin } from 'vite';

/** As the TypeScript compiler leaves it: on one line, and without types. */
const NAMED_IMPORT = /^import \{(.+)\} from ("\..+");$/gm;

/**
 * Vitest reads an imported name through a getter at each use, which V8 cannot inline. No export is
 * reassigned and no import is circular, so it is enough to read each once.
 */
export const boundImports: Plugin = {
  name: 'bound-imports',
  transform: {
    filter: { id: /\/src\/.+\.ts$/ },
    handler: (code) => ({
      code: code.replaceAll(
        NAMED_IMPORT,
        (_, names: string, path: string, at: number) =>
          `import * as $${at} from ${path}; const {${names.replaceAll(' as ', ': ')}} = $${at};`,
      ),
      // Every line stays where it was.
      map: null,
    }),
  },
};
