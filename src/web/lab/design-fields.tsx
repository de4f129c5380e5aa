import type { ReactElement } from 'react';
import type { Dial } from '../../bots/lab/dials.ts';
import type { ScenarioSummary } from '../../store/scenarios.ts';
import { useGet, useTask } from '../shared/api.ts';
import { SelectField } from '../shared/fields.tsx';
import { ErrorNotice } from '../shared/notice.tsx';
import { Fold } from '../shared/setting-fields.tsx';
import { useVariants } from '../variants/use-variants.ts';
import { VariantField } from '../variants/variant-field.tsx';
import { movedTo, OWN, ownScenario, subjectIn } from './designing.ts';
import { DialField } from './dial-field.tsx';
import { type DesignProps, ForcesFields } from './forces-fields.tsx';

/** The rest are folded away. */
const PLAIN_DIALS = 2;

function SubjectField({ catalogue: { subjects }, design, onChange }: DesignProps): ReactElement {
  const { data: library = [] } = useGet<ScenarioSummary[]>('/scenarios');
  const open = useTask(async (id: string) => onChange(await ownScenario(id.slice(OWN.length))));
  const own = new Map([
    ...library.map(({ id, name }) => [OWN + id, name] as const),
    ...(design.scenario ? [[design.subject, design.scenario.name] as const] : []),
  ]);
  return (
    <>
      <SelectField
        label="What to play"
        value={design.subject}
        options={[
          ...subjects.map(({ id, name, family, kind }) => {
            return [id, kind === 'event' ? name : `${family}: ${name}`] as const;
          }),
          ...[...own].map(([id, name]) => [id, `Your scenario: ${name}`] as const),
        ]}
        onChange={(id) => {
          const subject = subjects.find((each) => each.id === id);
          if (subject) onChange(movedTo(design, subject));
          else open.run(id);
        }}
      />
      <ErrorNotice error={open.error} />
    </>
  );
}

/** `without` is a dial that is being swept. */
export function DesignFields(props: DesignProps & { without?: string }): ReactElement {
  const { catalogue, design, onChange, without } = props;
  const subject = subjectIn(catalogue, design);
  const hasVariants = useVariants().data?.some(({ variant }) => variant.of === subject.lists);
  const dials = Object.entries(subject.dials).filter(([name]) => name !== without);
  function field([name, dial]: [string, Dial]): ReactElement {
    const { [name]: value, ...others } = design.settings ?? {};
    return (
      <DialField
        key={name}
        {...{ dial, value }}
        onChange={(set) =>
          onChange({ ...design, settings: set === undefined ? others : { ...others, [name]: set } })
        }
      />
    );
  }
  return (
    <>
      <SubjectField {...props} />
      {subject.lists && (hasVariants || design.variant) && (
        <VariantField
          of={subject.lists}
          value={design.variant}
          onChange={(variant) => onChange({ ...design, variant })}
        />
      )}
      {subject.kind !== 'event' && <ForcesFields {...props} subject={subject} />}
      <div className="columns bottom">{dials.slice(0, PLAIN_DIALS).map(field)}</div>
      {dials.length > PLAIN_DIALS && (
        <Fold title="More settings">{dials.slice(PLAIN_DIALS).map(field)}</Fold>
      )}
    </>
  );
}
