import type { ReactElement } from 'react';
import { type Battle, kitOf } from '../../battle/state/battle.ts';
import type { SideId } from '../../battle/state/unit.ts';
import { andList } from '../../season/words.ts';
import { SideBanner } from './side-banner.tsx';

interface ByHand {
  name: string;
  text?: string;
  units: Set<string>;
}

/** Each rule once, with the units that have it. */
export function unautomatedOf(battle: Battle, side: SideId): ByHand[] {
  const rules = new Map<string, ByHand>();
  for (const unit of battle.units.filter((each) => each.side === side)) {
    for (const model of [...unit.models, ...unit.fallen]) {
      for (const { name, text } of kitOf(battle, model).unautomated) {
        const key = `${name} ${text}`;
        const rule = rules.get(key) ?? { name, text, units: new Set() };
        rules.set(key, rule);
        rule.units.add(battle.units[model.home]?.name ?? unit.name);
      }
    }
  }
  return [...rules.values()].sort((one, other) => one.name.localeCompare(other.name));
}

/** What the players must apply themselves, side by side. */
export function Unautomated({ battle }: { battle: Battle }): ReactElement {
  const sides = battle.sides
    .map((side) => ({ side, rules: unautomatedOf(battle, side.id) }))
    .filter(({ rules }) => rules.length > 0);
  if (sides.length === 0) return <p className="faint">Every rule in these armies is automated.</p>;
  return (
    <div className="stack tight">
      <p className="faint small">
        These rules are not automated. Apply them during the battle with a change by hand, which the
        other side agrees to.
      </p>
      {sides.map(({ side, rules }) => (
        <div key={side.id}>
          <SideBanner side={side} />
          <ul className="ruled">
            {rules.map(({ name, text, units }) => (
              <li key={name + text}>
                <b>{name}</b> <span className="faint small">{andList([...units])}</span>
                {text && <p className="small prose">{text}</p>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
