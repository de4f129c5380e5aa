import { Document, isScalar, visit } from 'yaml';
import { refuse } from '../kernel/refusal.ts';
import { type FileFormat, readYamlFile } from '../kernel/yaml.ts';

/** Every campaign's file has its rules, its map or both. */
interface Parts {
  settings?: object;
  map?: object;
}

/** The largest generated map takes about half of this. */
export const MAX_FILE_CHARACTERS = 4_000_000;

export function writeCampaignYaml({ format, version }: FileFormat<Parts>, parts: Parts): string {
  const document = new Document({ format, version, ...parts }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function readCampaignYaml<File extends Parts>(format: FileFormat<File>, text: string): File {
  if (text.length > MAX_FILE_CHARACTERS) {
    refuse('file-too-large', `A campaign file can be at most ${MAX_FILE_CHARACTERS / 1e6} MB.`);
  }
  const file = readYamlFile(format, text);
  if (!file.settings && !file.map) refuse('empty-file', 'The file has neither settings nor a map.');
  return file;
}
