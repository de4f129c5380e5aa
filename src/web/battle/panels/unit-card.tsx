import '../../lists/cards/unit-cards.css';
import './panels.css';
import type { ReactElement } from 'react';
import { type Battle, kitOf } from '../../../battle/state/battle.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { ownModels } from '../../../battle/units.ts';
import type { Unit as ListUnit, ModelGroup } from '../../../forces/army-list.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { SPECIAL_RULES } from '../../../forces/vocabulary.ts';
import { statLines, weaponRows } from '../../lists/cards/card-contents.ts';
import { StatTable } from '../../lists/cards/stat-table.tsx';
import { Banner } from '../../shared/banner.tsx';
import { describeHold, tokensOf, whereaboutsOf } from '../words.ts';

export function groupOf({ name, type, profile, weapons }: Kit, count: number): ModelGroup {
  // A kit has 0 for what a profile leaves out, and a hull's card shows no Weapon Skill.
  const shown = profile.armour && type !== 'walker' ? { ...profile, ws: undefined } : profile;
  const carried = weapons.map((arm) => ({ ...arm, unread: [] }));
  return { name, type, count, profile: shown, weapons: carried, wargear: [], rules: [] };
}

/** "7 of 10 models", or a lone model's wounds. */
export function strengthOf(battle: Battle, unit: Unit): string {
  const [first, ...rest] = ownModels(battle, unit);
  if (unit.where === 'away' && !first) return '';
  if (unit.mustered > 1) return `${first ? rest.length + 1 : 0} of ${unit.mustered}`;
  const full = first ? kitOf(battle, first).profile.w : 0;
  return first && full > 1 ? `${first.wounds} of ${counted(full, 'wound')}` : '';
}

export function UnitHeading({ battle, unit }: { battle: Battle; unit: Unit }): ReactElement {
  const { name, side } = unit;
  const tags = [whereaboutsOf(battle, unit), ...tokensOf(unit)].filter(Boolean);
  return (
    <header className="row">
      <h2>{side === null ? name : <Banner flag={{ id: name, name, colour: side }} />}</h2>
      <span className="faint small">{strengthOf(battle, unit)}</span>
      {tags.map((tag) => (
        <span key={tag} className="tag">
          {tag}
        </span>
      ))}
    </header>
  );
}

/** The profiles, weapons and rules of the models that a unit still has. */
export function UnitCard({ battle, unit }: { battle: Battle; unit: Unit }): ReactElement {
  const kits = ownModels(battle, unit).map((model) => kitOf(battle, model));
  const kinds = [...new Set(kits)];
  const models = kinds.map((kit) => groupOf(kit, kits.filter((each) => each === kit).length));
  const listed: ListUnit = { id: 'unit', name: unit.name, points: unit.points, models, rules: [] };
  const rules = [...new Set(kinds.flatMap((kit) => kit.rules))].map((id) => SPECIAL_RULES[id]);
  const byHand = [...new Set(kinds.flatMap((kit) => kit.unautomated.map(({ name }) => name)))];
  const hold = kinds.map(describeHold).find(Boolean);
  return (
    <section className="card battle-card stack tight small" aria-label={`Card of ${unit.name}`}>
      {statLines(listed).map((line) => (
        <StatTable key={line.stats.join()} line={line} />
      ))}
      <ul className="battle-card-weapons">
        {weaponRows(listed).map(({ name, count, line }) => (
          <li key={name + line}>
            <b>
              {count > 1 && `${count} × `}
              {name}
            </b>{' '}
            {line}
          </li>
        ))}
      </ul>
      {hold && <p>{hold}</p>}
      {rules.length > 0 && (
        <p className="row">
          {rules.map(({ name, rule }) => (
            <a key={name} href={`/rules/${rule}`} target="warclerk-rules">
              {name}
            </a>
          ))}
        </p>
      )}
      {byHand.length > 0 && <p className="faint">Not automated: {byHand.join(', ')}.</p>}
    </section>
  );
}
