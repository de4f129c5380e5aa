import './bulletins.css';
import { type ReactElement, useMemo } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import { fieldOf } from '../../../games/battle.ts';
import { armsOf } from '../board/figure.tsx';

/** How the mission stands, and then what is still in force. */
export function Bulletins({ battle }: { battle: Battle }): ReactElement | null {
  const bulletins = useMemo(() => {
    if (battle.stage !== 'playing') return [];
    const field = fieldOf(battle);
    return field.rules.on.bulletins
      .flatMap((rule) => rule.bulletins(field) ?? [])
      .toSorted((one, other) => Number(one.reminder ?? 0) - Number(other.reminder ?? 0));
  }, [battle]);
  if (bulletins.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do
    <ul className="bulletins" aria-label="How it stands" tabIndex={0}>
      {[...bulletins.entries()].map(([place, { text, rule, side }]) => (
        <li
          key={place}
          title={rule}
          style={side === undefined ? undefined : { borderColor: armsOf(side).colour }}
        >
          {text}
        </li>
      ))}
    </ul>
  );
}
