import { Crown, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { namedModels } from '../../../forces/checks/evidence.ts';
import { figure, slotText } from '../../../forces/checks/wording.ts';
import { isFielded, unitTitle } from '../../../forces/units.ts';
import { SPECIAL_RULES } from '../../../forces/vocabulary.ts';
import { RuleLink } from '../../shared/notice.tsx';
import {
  type AbilityRow,
  abilityRows,
  isBrief,
  ruleTexts,
  statLines,
  type WeaponRow,
  weaponRows,
} from './card-contents.ts';
import { RuleTexts } from './rule-texts.tsx';
import { StatTable } from './stat-table.tsx';

interface UnitCardProps {
  unit: Unit;
  list: ArmyList;
}

export function UnitCard({ unit, list }: UnitCardProps): ReactElement {
  const texts = ruleTexts([unit]);
  return (
    <article className="card unit-card">
      <header>
        <div className="grow">
          <h3>{unitTitle(unit)}</h3>
          <p className="faint small">{placeOf({ unit, list })}</p>
        </div>
        <p className="unit-card-points">
          {figure(unit.points)} <small>pts</small>
        </p>
      </header>
      <Honours unit={unit} list={list} />
      {unit.models.length === 0 && isFielded(unit) && (
        <p className="notice warn small">No models or profiles in this list. Use your army book.</p>
      )}
      <UnitFacts unit={unit} />
      {unit.notes && <p className="prose faint small">{unit.notes}</p>}
      {texts.length > 0 && (
        <details className="screen-only">
          <summary>Rule texts ({texts.length})</summary>
          <RuleTexts texts={texts} />
        </details>
      )}
    </article>
  );
}

/** Its stat lines, weapons and rules. */
export function UnitFacts({ unit }: { unit: Unit }): ReactElement {
  const weapons = weaponRows(unit);
  const abilities = abilityRows(unit);
  return (
    <>
      {statLines(unit).map((line) => (
        <StatTable key={line.stats.join()} line={line} />
      ))}
      {weapons.length > 0 && (
        <ul className="unit-card-weapons" aria-label="Weapons">
          {weapons.map((weapon) => (
            <WeaponItem key={weapon.name + weapon.line} weapon={weapon} />
          ))}
        </ul>
      )}
      <Abilities title="Rules" abilities={abilities.filter(({ rule }) => rule)} />
      <Abilities title="Not automated" abilities={abilities.filter(({ rule }) => !rule)} />
    </>
  );
}

function placeOf({ unit, list }: UnitCardProps): string {
  const { ownName, name, alliedFrom } = unit;
  return [ownName && name, slotText(unit, list.units), alliedFrom && `Allied from ${alliedFrom}`]
    .filter(Boolean)
    .join(' · ');
}

function Honours({ unit, list: { leader, specialists } }: UnitCardProps): ReactElement {
  const models = namedModels(unit);
  return (
    <>
      {leader?.unit === unit.id && models[leader.group] && (
        <p className="unit-card-honour">
          <Crown aria-hidden /> <strong>Force leader:</strong> {models[leader.group]?.name}
        </p>
      )}
      {[...specialists.entries()]
        .filter(([, { unit: id, group }]) => id === unit.id && models[group])
        .map(([place, { group, rule }]) => (
          <p key={place} className="unit-card-honour">
            <Star aria-hidden /> <strong>Specialist:</strong> {models[group]?.name} with{' '}
            {SPECIAL_RULES[rule].name} <RuleLink rule={SPECIAL_RULES[rule].rule} />
          </p>
        ))}
    </>
  );
}

function WeaponItem({ weapon }: { weapon: WeaponRow }): ReactElement {
  const { name, count, bearers, line, unread, automated } = weapon;
  return (
    <li>
      <span>
        <strong>
          {count > 1 && `${count}\u00a0×\u00a0`}
          {name}
        </strong>{' '}
        <span className="faint small">{bearers.join(', ')}</span>
      </span>
      <span>
        {line || 'No weapon line.'}{' '}
        {!automated && (
          <span className="unit-card-manual small">
            Not automated{unread.length > 0 && `: ${unread.join(', ')}`}
          </span>
        )}
      </span>
    </li>
  );
}

function Abilities({
  title,
  abilities,
}: {
  title: string;
  abilities: AbilityRow[];
}): ReactElement | null {
  if (abilities.length === 0) return null;
  return (
    <div className="unit-card-abilities small">
      <h4 className="eyebrow">{title}</h4>
      <ul>
        {abilities.map(({ name, rule, text, bearers }) => {
          const asides = [text && isBrief(text) && text.replace(/\.$/, ''), ...bearers].filter(
            Boolean,
          );
          return (
            <li key={name}>
              {name}
              {asides.length > 0 && <span className="faint"> ({asides.join('; ')})</span>}
              {rule && (
                <>
                  {' '}
                  <RuleLink rule={SPECIAL_RULES[rule].rule} />
                </>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
