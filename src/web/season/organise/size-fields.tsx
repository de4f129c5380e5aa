import type { ReactElement } from 'react';
import { BATTLE_GAMES } from '../../../games/battle-games.ts';
import { SIZE_NAMES, type Size, type SizeName, type Sizes } from '../../../season/sizes/sizes.ts';
import { capitalised } from '../../../season/words.ts';
import { Check, NumberField, SelectField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';

export interface SizeFieldsProps {
  sizes: Sizes | undefined;
  onChange(sizes: Sizes | undefined): void;
  /** The points that each starts with, and when this campaign uses it. */
  usual: Record<SizeName, { points: number; when: string }>;
}

const GAMES = Object.entries(BATTLE_GAMES).map(([id, { name }]) => [id, name] as const);

/** A skirmish starts with all its missions, and the standard game with the campaign's own. */
function foughtAs(rules: string): Omit<Size, 'points'> {
  const { lists, missions = [] } = BATTLE_GAMES[rules] ?? {};
  return { rules, missions: lists ? missions.map(({ id }) => id) : [] };
}

interface OneSizeProps {
  name: SizeName;
  when: string;
  size: Size;
  onChange(size: Size): void;
}

function OneSize({ name, when, size, onChange }: OneSizeProps): ReactElement {
  const { missions = [], lists } = BATTLE_GAMES[size.rules] ?? {};
  const tick = (id: string, on: boolean): void => {
    const kept = missions.filter((each) => (each.id === id ? on : size.missions.includes(each.id)));
    onChange({ ...size, missions: kept.map((each) => each.id) });
  };
  return (
    <section className="stack tight" aria-label={`${capitalised(name)} battles`}>
      <h3>{capitalised(name)} battles</h3>
      <p className="faint small">{when}</p>
      <div className="columns">
        <SelectField
          label="Fought as"
          value={size.rules}
          options={GAMES}
          onChange={(rules) => onChange({ ...size, ...foughtAs(rules) })}
        />
        <NumberField
          label="Points a side"
          min={1}
          required
          value={Number.isNaN(size.points) ? undefined : size.points}
          onChange={(points = Number.NaN) => onChange({ ...size, points })}
        />
      </div>
      <p className="small">
        One of these missions is rolled for each battle.
        {!lists && " With none ticked, it is the campaign's own."}
      </p>
      <div className="columns">
        {missions.map(({ id, name: label }) => (
          <Check
            key={id}
            label={label}
            value={size.missions.includes(id)}
            onChange={(on) => tick(id, on)}
          />
        ))}
      </div>
    </section>
  );
}

export default function SizeFields({ sizes, onChange, usual }: SizeFieldsProps): ReactElement {
  const first = SIZE_NAMES.map((name, at) => [
    name,
    { points: usual[name].points, ...foughtAs(GAMES[at]?.[0] ?? '') },
  ]);
  return (
    <>
      <Check
        label="Fight battles at three sizes"
        hint={ruleHint('CLUB-28', 'A small clash can then be Kill Team or Strike Force.')}
        value={sizes !== undefined}
        onChange={(on) => onChange(on ? Object.fromEntries(first) : undefined)}
      />
      {sizes &&
        SIZE_NAMES.map((name) => (
          <OneSize
            key={name}
            {...{ name, when: usual[name].when, size: sizes[name] }}
            onChange={(size) => onChange({ ...sizes, [name]: size })}
          />
        ))}
    </>
  );
}
