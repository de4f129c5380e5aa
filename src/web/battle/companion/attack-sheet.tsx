import { type ReactElement, useEffect, useState } from 'react';
import { untoldMove } from '../../../battle/companion/movement.ts';
import { targetsOf, whyNot } from '../../../battle/deeds.ts';
import { weaponsOf } from '../../../battle/shooting/gunners.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import type { Unit, UnitId } from '../../../battle/state/unit.ts';
import { isBlank } from '../../../battle/units.ts';
import { Button } from '../../shared/button.tsx';
import { Check } from '../../shared/fields.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Sheet } from '../../shared/sheet.tsx';
import { strengthOf } from '../panels/unit-card.tsx';
import { Pick, Picks } from '../play/picks.tsx';
import { useCompanion } from './use-companion.ts';

export interface Attack {
  deed: 'shoot' | 'assault';
  unit: UnitId;
}

interface AttackProps {
  attack: Attack;
  /** The players roll it themselves, and say what this unit lost. */
  onCasualties(target: UnitId): void;
  onClose(): void;
}

function Moved({ unit, inches }: { unit: Unit; inches: number[] }): ReactElement {
  const { enter } = useCompanion();
  return (
    <>
      <h3>Did {unit.name} move in its last Movement phase?</h3>
      <Picks label="How far">
        {[0, ...inches].map((far) => (
          <Pick key={far} onClick={() => enter({ type: 'moved', unit: unit.id, inches: far })}>
            {far === 0 ? 'It stood still' : inches.length === 1 ? 'It moved' : `Up to ${far}"`}
          </Pick>
        ))}
      </Picks>
    </>
  );
}

/** Picks the target, and asks about any move that matters. Range, cover and dice follow. */
export function AttackSheet({
  attack: { deed, unit: id },
  onCasualties,
  onClose,
}: AttackProps): ReactElement {
  const { field, battle, answer, enter } = useCompanion();
  const [aimed, aim] = useState<UnitId>();
  const [held, setHeld] = useState<string[]>([]);
  const [byHand, setByHand] = useState(false);
  const [unit, target] = [unitOf(battle, id), battle.units[aimed ?? -1]];
  const guns = [...new Set(weaponsOf(field, unit).map(({ name }) => name))];
  const untold = target && untoldMove(field, deed, unit, target);
  const why = whyNot(field, unit, deed, target);

  const isReady = target !== undefined && !untold && !why;
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is made once, when nothing is left to ask
  useEffect(() => {
    if (!isReady) return;
    const weapons = guns.filter((name) => !held.includes(name));
    onClose();
    answer({ do: deed, unit: id, target: target.id, ...(held.length > 0 && { weapons }) });
  }, [isReady]);

  function choose(enemy: Unit): void {
    if (!byHand && !isBlank(battle, enemy)) {
      aim(enemy.id);
      return;
    }
    if (deed === 'assault') enter({ type: 'in-combat', unit: id, foe: enemy.id, is: true });
    onClose();
    onCasualties(enemy.id);
  }

  return (
    <Sheet title={`${unit.name} ${deed === 'shoot' ? 'shoots at' : 'assaults'}…`} onClose={onClose}>
      {why && <Notice tone="warn">{why.message}</Notice>}
      {untold && !why && <Moved {...untold} />}
      {!target && (
        <div className="stack tight">
          {deed === 'shoot' && guns.length > 1 && !byHand && (
            <details>
              <summary>
                Weapons: {held.length > 0 ? 'those ticked' : 'each model fires its best'}
              </summary>
              {guns.map((name) => (
                <Check
                  key={name}
                  label={name}
                  value={!held.includes(name)}
                  onChange={(fires) =>
                    setHeld(fires ? held.filter((each) => each !== name) : [...held, name])
                  }
                />
              ))}
            </details>
          )}
          <Check
            label="We roll it ourselves, and enter only the casualties"
            value={byHand}
            onChange={setByHand}
          />
          {targetsOf(field, unit, deed).map((enemy) => (
            <Button key={enemy.id} onClick={() => choose(enemy)}>
              {enemy.name} <span className="faint small">{strengthOf(battle, enemy)}</span>
            </Button>
          ))}
        </div>
      )}
    </Sheet>
  );
}
