import type { NamedSteps } from '../field.ts';
import type { Registry } from '../rulebook.ts';
import { serviceRecords } from './service.ts';

/** The base game's rules that only a briefing brings in. */
export const CAMPAIGN_EXTRAS: Registry['extras'] = {
  'CORE-112': () => [serviceRecords],
};

export const CAMPAIGN_PROCEDURES: NamedSteps[] = [serviceRecords].flatMap(
  ({ procedures = [] }) => procedures,
);
