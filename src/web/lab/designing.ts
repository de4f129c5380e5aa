import type { Design } from '../../bots/lab/study.ts';
import type { Subject } from '../../bots/lab/subjects.ts';
import type { Scenario } from '../../games/heroic/scenario/scenario.ts';
import { must } from '../../kernel/refusal.ts';
import type { Catalogue } from '../../server/routes/lab.ts';
import type { StoredScenario } from '../../store/scenarios.ts';
import { call } from '../shared/api.ts';

/** A scenario of one's own goes by its id in the library, after this. */
export const OWN = 'own:';

export async function ownScenario(id: string): Promise<Design> {
  const { saved } = await call<StoredScenario>('GET', `/scenarios/${encodeURIComponent(id)}`);
  return { subject: OWN + id, scenario: saved };
}

function scenarioSubject({ scenarioDials }: Catalogue, id: string, scenario: Scenario): Subject {
  const { name, sides } = scenario;
  const dials = Object.entries(scenarioDials).map(([key, dial]) => [
    key,
    { ...dial, usual: undefined },
  ]);
  return {
    ...{ id, name, kind: 'scenario', family: '', dials: Object.fromEntries(dials) },
    sides: { least: sides.length, most: sides.length },
  };
}

export function subjectIn(catalogue: Catalogue, { subject, scenario }: Design): Subject {
  if (scenario) return scenarioSubject(catalogue, subject, scenario);
  const { subjects } = catalogue;
  return subjects.find(({ id }) => id === subject) ?? must(subjects[0], 'subject');
}

/** Keeps whatever still applies. */
export function movedTo(design: Design, { id, kind, lists, dials, sides }: Subject): Design {
  const settings = Object.entries(design.settings ?? {}).filter(([name]) => name in dials);
  const moved = { subject: id, settings: Object.fromEntries(settings) };
  if (kind !== 'battle') return moved;
  const { variant, pairing } = design;
  const most = pairing === 'round-robin' ? undefined : sides?.most;
  return {
    ...moved,
    pairing,
    forces: design.forces?.slice(0, most),
    bots: design.bots?.slice(0, most),
    variant: variant?.of === lists ? variant : undefined,
  };
}
