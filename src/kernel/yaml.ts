import { parse } from 'yaml';
import type { z } from 'zod';
import { accept } from './input.ts';
import { refuse } from './refusal.ts';

/** Every file of ours opens with these two fields. */
export interface FileFormat<T> {
  format: string;
  version: number;
  /** What a person calls such a file: "a campaign file". */
  called: string;
  schema: z.ZodType<T>;
}

function parseYaml(text: string): unknown {
  try {
    return parse(text, { logLevel: 'error' });
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    return refuse('bad-yaml', `This is not valid YAML: ${cause?.replace(/:$/, '')}.`);
  }
}

export function readYamlFile<T>(file: FileFormat<T>, text: string): T {
  const content = parseYaml(text);
  if (content === null) refuse('empty-file', 'The file is empty.');
  const { format, version, ...body } = content as Record<string, unknown>;
  if (format !== file.format) {
    refuse('wrong-file', `This is not ${file.called}: it needs the line "format: ${file.format}".`);
  }
  if (typeof version !== 'number') {
    refuse('wrong-file', `The file needs the line "version: ${file.version}".`);
  }
  if (version > file.version) {
    refuse(
      'newer-file',
      `The file is version ${version}, from a newer Warclerk. Update to open it.`,
    );
  }
  return accept(file.schema, body);
}
