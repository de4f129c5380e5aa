import type { NamedSteps, Rule } from '../field.ts';
import type { Registry } from '../rulebook.ts';
import { allies } from './allies.ts';
import { BOMBARDMENT_PROCEDURES, bombardment } from './bombardment.ts';
import { askToApply } from './by-hand.ts';
import { denyTheWitch } from './deny-the-witch.ts';
import { FEATURES } from './features.ts';
import { fortifications, foundations } from './fortifications.ts';
import { interceptors } from './interceptor.ts';
import { serviceRecords } from './service.ts';
import { strike } from './strike.ts';
import { veteranAbility, veteranCrews } from './veterans.ts';

/** They sleep until a list or a briefing brings what they are about. */
export const CAMPAIGN_RULES: Rule[] = [allies, foundations, ...FEATURES, interceptors];

/** The base game's rules that a briefing brings in. */
export const CAMPAIGN_EXTRAS: Registry['extras'] = {
  'CORE-112': () => [serviceRecords],
  'CORE-115': veteranAbility,
  // Its rule wakes for it, and reads its parameters.
  'CORE-116': () => [],
  'CORE-118': (extra) => fortifications(extra),
  'CORE-119': () => [denyTheWitch],
  'CORE-120': bombardment,
};

export const CAMPAIGN_PROCEDURES: NamedSteps[] = [
  strike,
  askToApply,
  ...BOMBARDMENT_PROCEDURES,
  ...[serviceRecords, veteranCrews, denyTheWitch].flatMap(({ procedures = [] }) => procedures),
];
