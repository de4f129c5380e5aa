import { Document, isCollection, isScalar, visit } from 'yaml';
import { z } from 'zod';
import { refuse } from '../../../../kernel/refusal.ts';
import { type FileFormat, lineOf, readYamlFile } from '../../../../kernel/yaml.ts';
import { faultsOf } from '../faults.ts';
import { type Scenario, scenarioSchema } from '../scenario.ts';
import { Mistake, readLonghand } from './longhand.ts';
import { shortenScenario } from './shorthand.ts';

export const MAX_SCENARIO_FILE = 500_000;

const SCENARIO_FILE: FileFormat<Record<string, unknown>> = {
  format: 'warclerk-scenario',
  version: 1,
  called: 'a scenario',
  schema: z.record(z.string(), z.unknown()),
};

const ON_ONE_LINE = new Set<unknown>(['at', 'posts', 'outline', 'task']);

function requireText(text: string): void {
  if (text.length > MAX_SCENARIO_FILE) {
    const most = MAX_SCENARIO_FILE.toLocaleString('en-GB');
    refuse('too-big', `A scenario file can have at most ${most} characters.`);
  }
  const garbled = text.split('\n').findIndex((line) => line.includes('\ufffd'));
  if (garbled >= 0)
    refuse('wrong-file', `Line ${garbled + 1} is not UTF-8 text. Save the file as UTF-8.`);
}

export function scenarioFromYaml(text: string): Scenario {
  requireText(text);
  try {
    const scenario = readLonghand(scenarioSchema, readYamlFile(SCENARIO_FILE, text));
    const fault = faultsOf(scenario).find(({ unfinished }) => !unfinished);
    if (fault) throw new Mistake(fault.path, fault.message);
    return scenario;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const { path, message } = error;
    return refuse('bad-input', `Line ${lineOf(text, path)}, ${z.core.toDotPath(path)}: ${message}`);
  }
}

export function scenarioToYaml(scenario: Scenario): string {
  const { format, version } = SCENARIO_FILE;
  const document = new Document(
    { format, version, ...shortenScenario(scenario) },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Pair(_key, { key, value }) {
      if (isScalar(key) && ON_ONE_LINE.has(key.value) && isCollection(value)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
