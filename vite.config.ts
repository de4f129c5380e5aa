import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked } from 'marked';
import { defineConfig, type Plugin } from 'vite';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const dist = resolve(here('.'), process.env.WARCLERK_DIST ?? 'dist');

const rules = readdirSync(here('docs/rules'))
  .map((chapter) => readFileSync(here(`docs/rules/${chapter}`), 'utf8'))
  .join('');

/** Turns a page of docs/rules into HTML, in which each rule is an anchor and each mention a link. */
const rulebook: Plugin = {
  name: 'rulebook',
  load(id) {
    if (!id.endsWith('.md')) return undefined;
    const html = marked
      .parse(readFileSync(id, 'utf8'), { async: false })
      .replaceAll(/(?<!<strong>)\b[A-Z]+-\d+\b/g, (rule) =>
        rules.includes(`**${rule}**`) ? `<a href="/rules/${rule}">${rule}</a>` : rule,
      )
      .replaceAll(/<strong>([A-Z]+-\d+)<\/strong>/g, '<strong id="$1">$1</strong>')
      .replaceAll('<table>', '<table class="table" tabindex="0">');
    return `export default ${JSON.stringify(html)};`;
  },
};

export default defineConfig({
  root: here('src/web'),
  logLevel: 'warn',
  plugins: [rulebook],
  environments: {
    client: {
      build: {
        outDir: `${dist}/web`,
        emptyOutDir: true,
        assetsInlineLimit: 0,
        rolldownOptions: {
          // Neither warning is of a fault, and they would greet every new owner.
          checks: { moduleLevelDirective: false, ineffectiveChunkOptimization: false },
          output: {
            codeSplitting: {
              groups: [{ name: 'first', tags: ['$initial'] }],
              // A request costs a phone more than a small script does. A style must load once, in its order.
              inlineChunks: { maxSize: 8000, exclude: /\.css$/ },
            },
          },
        },
      },
    },
    ssr: {
      // Node starts much sooner from a few files than from hundreds, and `simulate --report` draws with
      // React, which is not installed with it. Those left out load native code or files of their own.
      resolve: { noExternal: true, external: ['libsql', 'pg', 'pino', 'sharp', 'tinypool', 'ws'] },
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: `${dist}/node`,
        emptyOutDir: true,
        target: 'node20',
        rolldownOptions: {
          input: {
            warclerk: here('src/cli/main.ts'),
            'arrival-worker': here('src/server/archives/arrival.ts'),
            'bot-worker': here('src/server/bot-worker.ts'),
            'lab-worker': here('src/server/lab/worker.ts'),
            'simulation-worker': here('src/cli/simulation-worker.ts'),
          },
          // One folder, since the code finds the worker and the browser app from where it is.
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
