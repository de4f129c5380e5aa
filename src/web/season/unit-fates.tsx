import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Fate, UnitReport } from '../../battle/report.ts';
import { commendations, mayBeCommended } from '../../season/experience/veteran.ts';
import { Button } from '../shared/button.tsx';
import {
  Check,
  Choice,
  NumberField,
  type Options,
  SelectField,
  TextField,
} from '../shared/fields.tsx';
import { columnsFor } from './columns.ts';

type System = 'points' | 'abilities';

export const FATE_NAMES: Record<Fate, string> = {
  intact: 'Fit',
  half: 'Half or less',
  'under-half': 'Under half',
  fled: 'Fled',
  destroyed: 'Destroyed',
};

/** Points count exactly half strength against a unit (CORE-113), and abilities do not (CORE-114). */
function fatesOf(system: System, { vehicle, fate }: UnitReport): Options<Fate> {
  const mauled = system === 'points' && fate !== 'under-half' ? 'half' : 'under-half';
  const name = system === 'points' ? (vehicle ? 'Damaged' : FATE_NAMES.half) : FATE_NAMES[mauled];
  return [
    ['intact', FATE_NAMES.intact],
    [mauled, name],
    ['fled', FATE_NAMES.fled],
    ['destroyed', FATE_NAMES.destroyed],
  ];
}

/** Drops commendations that the result no longer allows. */
export function withinRules(system: System, units: UnitReport[], won: boolean): UnitReport[] {
  const kept = units
    .filter((unit) => unit.commended && mayBeCommended(system, unit))
    .slice(0, commendations(system, won));
  return units.map((unit) => ({ ...unit, commended: kept.includes(unit) || undefined }));
}

interface UnitFatesProps {
  system: System;
  won: boolean;
  units: UnitReport[];
  onChange(units: UnitReport[]): void;
}

function NewUnit({ units, onChange }: Pick<UnitFatesProps, 'units' | 'onChange'>): ReactElement {
  const [name, setName] = useState('');
  const isNew =
    name.trim() !== '' &&
    !units.some((unit) => unit.name.toLowerCase() === name.trim().toLowerCase());
  function add(): void {
    if (isNew) onChange([...units, { name: name.trim(), fate: 'intact' }]);
    setName('');
  }
  return (
    <div className="row nowrap bottom">
      <div className="grow">
        <TextField
          label={units.length > 0 ? 'Another unit' : 'A unit'}
          maxLength={200}
          value={name}
          onChange={setName}
          // Otherwise the form would be sent without it.
          ref={(box) => box?.setCustomValidity(isNew ? 'Press Add, or clear this name.' : '')}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
      </div>
      <Button disabled={!isNew} onClick={add}>
        <Plus /> Add
      </Button>
    </div>
  );
}

/** Each unit's fate is one tap. What else earns experience is folded away under it. */
export function UnitFates({ system, won, units, onChange }: UnitFatesProps): ReactElement {
  const change = (unit: UnitReport, changes: Partial<UnitReport>): void =>
    onChange(units.map((other) => (other === unit ? { ...unit, ...changes } : other)));
  const commended = units.filter((unit) => unit.commended);
  function commend(unit: UnitReport, wanted: boolean): void {
    const others = commended.filter((other) => other !== unit);
    const chosen = (wanted ? [unit, ...others] : others).slice(0, commendations(system, won));
    onChange(units.map((other) => ({ ...other, commended: chosen.includes(other) })));
  }
  return (
    <div className="stack tight">
      {units.length === 0 && (
        <p className="faint small">
          Name the units that fought, and they earn experience. You can leave this empty.
        </p>
      )}
      <p className="faint small" hidden={units.length === 0}>
        Commend {commendations(system, won) === 1 ? 'one unit' : 'two units'} under Deeds,{' '}
        {system === 'points' ? 'for extra experience' : 'to roll for a veteran ability'}, or leave
        it to whichever did most.
      </p>
      <ul className="ruled">
        {units.map((unit) => (
          <li key={unit.name} className="small">
            <Choice
              label={unit.name}
              value={unit.fate}
              options={fatesOf(system, unit)}
              onChange={(fate) => change(unit, { fate })}
            />
            <details>
              <summary>Deeds{unit.commended && ': commended'}</summary>
              <div className="stack tight">
                {mayBeCommended(system, unit) && (
                  <Check
                    label="Commended"
                    value={unit.commended ?? false}
                    onChange={(wanted) => commend(unit, wanted)}
                  />
                )}
                {system === 'points' && (
                  <>
                    <Check
                      label="Achieved an objective"
                      value={unit.objective ?? false}
                      onChange={(objective) => change(unit, { objective })}
                    />
                    <NumberField
                      label="Enemy units broken or destroyed in assault"
                      min={0}
                      max={50}
                      placeholder="0"
                      value={unit.assaults}
                      onChange={(assaults) => change(unit, { assaults })}
                    />
                  </>
                )}
                <SelectField
                  label="Rolls for honours on"
                  value={unit.column ?? (unit.vehicle ? 'vehicle' : 'fieldcraft')}
                  options={columnsFor(unit)}
                  onChange={(column) => change(unit, { column })}
                />
                <Button
                  look="quiet"
                  onClick={() => onChange(units.filter((other) => other !== unit))}
                >
                  It did not take part
                </Button>
              </div>
            </details>
          </li>
        ))}
      </ul>
      <NewUnit units={units} onChange={onChange} />
    </div>
  );
}
