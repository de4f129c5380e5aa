import type { ReactElement } from 'react';
import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { isFielded, totalPoints } from '../../../forces/units.ts';
import { ruleTexts } from './card-contents.ts';
import { RuleTexts } from './rule-texts.tsx';
import { UnitCard } from './unit-card.tsx';
import './unit-cards.css';

/** A platoon's squads have the cards. */
function hasCard(unit: Unit): boolean {
  return isFielded(unit) || unit.points > 0 || unit.rules.length > 0;
}

export function UnitCards({ list }: { list: ArmyList }): ReactElement {
  const texts = ruleTexts(list.units);
  return (
    <section className="unit-cards" aria-label="Unit cards">
      <header className="unit-cards-title">
        <h2>{list.name}</h2>
        <p className="faint">
          {[list.army, counted(totalPoints(list), 'point')].filter(Boolean).join(' · ')}
        </p>
      </header>
      {list.units.length === 0 && <p className="faint">This list has no units yet.</p>}
      <div className="unit-cards-deck">
        {list.units.filter(hasCard).map((unit) => (
          <UnitCard key={unit.id} unit={unit} list={list} />
        ))}
      </div>
      {texts.length > 0 && (
        <div className="unit-cards-glossary">
          <h2>Rule texts</h2>
          <RuleTexts texts={texts} />
        </div>
      )}
    </section>
  );
}
