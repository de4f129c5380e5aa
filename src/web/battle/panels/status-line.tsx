import './panels.css';
import { Crosshair, Footprints, Swords } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import type { Battle, Phase } from '../../../battle/state/battle.ts';
import { fieldOf } from '../../../games/battle.ts';
import { SideBanner } from '../side-banner.tsx';
import { PHASE_NAMES } from '../words.ts';

const PHASES = { movement: Footprints, shooting: Crosshair, assault: Swords };

function Phases({ phase }: { phase: Phase | null }): ReactElement {
  return (
    <ol className="status-phases" aria-label="Phases">
      {Object.entries(PHASES).map(([id, Icon]) => (
        <li
          key={id}
          aria-current={id === phase ? 'step' : undefined}
          title={PHASE_NAMES[id as Phase]}
        >
          <Icon />
          <span className="unseen">{PHASE_NAMES[id as Phase]}</span>
        </li>
      ))}
    </ol>
  );
}

/** Whose turn it is, the phase and the score. At a real table, the score is known only at the end. */
export function StatusLine({ battle }: { battle: Battle }): ReactElement {
  const { score, scoreName } = useMemo(() => {
    const field = fieldOf(battle);
    const { mission } = field.rules;
    const isCounted = battle.stage === 'playing' && !battle.table.real;
    return { ...mission, score: isCounted ? mission.score(field) : battle.result?.score };
  }, [battle]);
  const sides = battle.sides.map((side) => (
    <p
      key={side.id}
      className="status-side"
      aria-current={side.id === battle.active && !battle.result ? 'true' : undefined}
    >
      <SideBanner side={side} />
      {score && (
        <b title={scoreName}>
          {score[side.id]} <span className="unseen">{scoreName}</span>
        </b>
      )}
    </p>
  ));
  return (
    <section className="status-line" aria-label="Score" data-many={sides.length > 2}>
      {sides.toSpliced(1, 0, <Phases key="phases" phase={battle.phase} />)}
    </section>
  );
}
