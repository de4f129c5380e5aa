import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { MAX_FORCES } from '../../bots/lab/limits.ts';
import type { Design } from '../../bots/lab/study.ts';
import type { Subject } from '../../bots/lab/subjects.ts';
import type { ArmyList } from '../../forces/army-list.ts';
import type { Catalogue } from '../../server/routes/lab.ts';
import type { ListSummary, StoredList } from '../../store/lists.ts';
import { call, useGet, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { Choice, SelectField } from '../shared/fields.tsx';
import { ErrorNotice } from '../shared/notice.tsx';

export interface DesignProps {
  catalogue: Catalogue;
  design: Design;
  onChange(design: Design): void;
}

type Force = ArmyList | string;
type Pairing = NonNullable<Design['pairing']>;

const PAIRINGS: [Pairing, string][] = [
  ['together', 'Head to head'],
  ['mirror', 'Mirrored'],
  ['round-robin', 'Round robin'],
];

const HINTS: Record<Pairing, string> = {
  together: 'They change sides from game to game.',
  mirror: 'Both sides have one force, so only the mission, the seat and the bot can tell.',
  'round-robin': 'They meet two at a time, each against every other.',
};

const CHOSEN = '';

interface ForceProps {
  label: string;
  armies: Catalogue['armies'];
  force: Force;
  onChange(force: Force): void;
}

/** A run keeps its own copy of a list. */
function ForceField({ label, armies, force, onChange }: ForceProps): ReactElement {
  const { data: lists = [] } = useGet<ListSummary[]>('/lists');
  const open = useTask(async (id: string) => {
    onChange((await call<StoredList>('GET', `/lists/${id}`)).saved.list);
  });
  return (
    <>
      <SelectField
        label={label}
        value={typeof force === 'string' ? force : CHOSEN}
        options={[
          ...(typeof force === 'string' ? [] : [[CHOSEN, force.name] as const]),
          ...armies.map(({ id, name }) => [id, `${name} (sample)`] as const),
          ...lists.map(({ id, name, points }) => [id, `${name} (${points} points)`] as const),
        ]}
        onChange={(id) => (armies.some((army) => army.id === id) ? onChange(id) : open.run(id))}
      />
      <ErrorNotice error={open.error} />
    </>
  );
}

/** Who plays, and the bot for each. */
export function ForcesFields(props: DesignProps & { subject: Subject }): ReactElement {
  const { catalogue, design, subject, onChange } = props;
  const { armies, usualBot } = catalogue;
  const { pairing = 'together', forces: given = [], bots: named = [] } = design;
  const { least, most } = subject.sides ?? { least: 2, most: 2 };
  const isBattle = subject.kind === 'battle';
  const isLeague = pairing === 'round-robin';
  const usual = isLeague ? armies.length : least;
  const length = given.length < least ? Math.max(usual, named.length) : given.length;
  const sample = (at: number): string => armies[at % armies.length]?.id ?? '';
  const forces = Array.from({ length }, (_, at) => given[at] ?? sample(at));
  const bots = forces.map((_, at) => named[at] ?? named[0] ?? usualBot);
  const change = (others: Force[], theirs = bots): void =>
    onChange({ ...design, bots: theirs, ...(isBattle && { forces: others }) });

  return (
    <>
      {isBattle && (
        <Choice
          label="Forces"
          hint={HINTS[pairing]}
          value={pairing}
          options={PAIRINGS}
          onChange={(other) => {
            const kept =
              other === 'round-robin'
                ? [...given, ...armies.slice(given.length).map(({ id }) => id)]
                : forces.slice(0, least);
            onChange({
              ...design,
              pairing: other,
              forces: kept,
              bots: kept.map((_, at) => bots[at] ?? bots[0] ?? ''),
            });
          }}
        />
      )}
      {[...forces.entries()].map(([at, force]) => (
        <div key={at} className="lab-side">
          {isBattle && (pairing !== 'mirror' || at === 0) && (
            <ForceField
              label={pairing === 'mirror' ? 'Force' : `Force ${at + 1}`}
              {...{ armies, force }}
              onChange={(other) => change(forces.with(at, other))}
            />
          )}
          <SelectField
            label={`Bot ${at + 1}`}
            value={bots[at] ?? ''}
            options={catalogue.bots.map(({ id, name }) => [id, name] as const)}
            onChange={(bot) => change(forces, bots.with(at, bot))}
          />
          {length > least && (
            <Button
              aria-label={`Remove force ${at + 1}`}
              onClick={() => change(forces.toSpliced(at, 1), bots.toSpliced(at, 1))}
            >
              <X />
            </Button>
          )}
        </div>
      ))}
      {length < (isLeague ? MAX_FORCES : most) && (
        <Button
          look="quiet"
          onClick={() => change([...forces, sample(length)], [...bots, ...bots.slice(-1)])}
        >
          <Plus /> Add a force
        </Button>
      )}
    </>
  );
}
