import { BellRing } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { factsOf } from '../../../battle/companion/commands.ts';
import type { Point } from '../../../battle/geometry/point.ts';
import type { Fact } from '../../../battle/terms.ts';
import { Banner } from '../../shared/banner.tsx';
import { Button } from '../../shared/button.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Diagram } from './diagram.tsx';
import { markerAt } from './set-up.tsx';
import { Terms } from './terms.tsx';
import { useCompanion } from './use-companion.ts';
import { tableWords } from './words.ts';

/** How the mission stands, with what must be remembered now picked out. */
export function Bulletins(): ReactElement {
  const { field } = useCompanion();
  const bulletins = field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []);
  return (
    <ul className="companion-bulletins">
      {bulletins.map(({ text, rule, reminder }) => (
        <li key={text} className={reminder ? 'notice warn' : undefined}>
          {reminder && <BellRing />} {text} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}

export function FactRow({ group, facts }: { group: string; facts: Fact[] }): ReactElement {
  const { enter, isFree } = useCompanion();
  // Those of which one is always so are a switch, and the rest are things that happen.
  const isSwitch = facts.some(({ current }) => current);
  const isOneSided = new Set(facts.map(({ side }) => side)).size === 1;
  return (
    <fieldset className="fact-row" aria-label={group} disabled={!isFree}>
      <b>{group}</b>
      <div className="picks">
        {facts.map(({ id, label, side, current }) => (
          <Button
            key={id}
            aria-pressed={isSwitch ? Boolean(current) : undefined}
            onClick={() => current || enter({ type: 'fact', id })}
          >
            {side === undefined || isOneSided ? (
              label
            ) : (
              <Banner flag={{ id, name: label, colour: side }} />
            )}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function grouped(facts: Fact[]): [group: string, facts: Fact[]][] {
  const groups = [...new Set(facts.map(({ group }) => group))];
  return groups.map((group) => [group, facts.filter((fact) => fact.group === group)]);
}

export function MissionPane(): ReactElement {
  const { battle, field, enter, isFree } = useCompanion();
  const { markers, table } = battle;
  const [touched, setTouched] = useState<string>();
  const picked = markers.find(({ id }) => id === touched);
  const groups = grouped(factsOf(field));
  const isPicked = (group: string): number => Number(group === picked?.name);

  function tap(to: Point): void {
    const marker = markerAt(markers, table.width, to);
    if (picked && !marker && isFree) enter({ type: 'move-marker', id: picked.id, to });
    setTouched(marker === picked ? undefined : marker?.id);
  }

  const hint = picked ? `If ${picked.name} is elsewhere, tap there.` : `${tableWords(field)}.`;
  const diagram = <Diagram battle={battle} caption={hint} picked={picked?.id} onTap={tap} />;
  return (
    <>
      <Bulletins />
      {markers.length > 0 && diagram}
      {groups
        .toSorted(([one], [other]) => isPicked(other) - isPicked(one))
        .map(([group, facts]) => (
          <FactRow key={group} group={group} facts={facts} />
        ))}
      {markers.length === 0 && diagram}
      <Terms />
    </>
  );
}
