import type { ExtraRule } from '../../../battle/briefing.ts';
import { build } from '../../../battle/campaign/building.ts';
import { byHand } from '../../../battle/campaign/by-hand.ts';
import {
  building,
  choosePlan,
  fortifications,
  type Plan,
  planFor,
} from '../../../battle/campaign/fortifications.ts';
import { type Gun, WORKS, type Work } from '../../../battle/campaign/works.ts';
import type { Rule } from '../../../battle/field.ts';
import { gunBunkerSchema } from '../settings.ts';

const KINDS: Plan[] = [
  planFor('defence-line'),
  planFor('bastion'),
  planFor('landing-pad'),
  { ...planFor('redoubt'), label: 'Redoubt, which stands in for any city-fight kind' },
];

/** MAP-14. */
export function fortified(extra: ExtraRule): Rule[] {
  return fortifications(extra, KINDS);
}

/** MAP-28. Ruling: a firebase is a bastion and a defence line. */
const FIREBASES: Plan[] = [
  { label: 'Two bunkers', works: [WORKS.bunker, WORKS.bunker] },
  {
    label: 'A firebase: a bastion and a defence line',
    works: [WORKS.bastion, WORKS['defence-line']],
  },
];

/** MAP-30, with the organiser's figures. */
function gunBunker(parameters: unknown): Work {
  const { armour, bs, ...line } = gunBunkerSchema
    .catch(gunBunkerSchema.parse({}))
    .parse(parameters);
  const gun: Gun = { name: 'Heavy gun', kind: 'heavy', ...line, traits: [] };
  return { name: 'Gun bunker', building: { ...WORKS.bunker.building, armour, bs, guns: [gun] } };
}

/** What the defender of a special sector has: the `works` that it names, or else only its words. */
export function specialDefences(extra: ExtraRule): Rule[] {
  const { works, ...figures } = extra.parameters ?? {};
  if (works === 'gun-bunker')
    return building(extra, (owner) => [build({ ...owner, work: gunBunker(figures) })]);
  if (works !== 'firebase') return byHand(extra);
  const title = 'What do you defend the firebase with?';
  return building(extra, (owner) => [choosePlan({ ...owner, title, plans: FIREBASES })]);
}
