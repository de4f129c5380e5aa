import { Delete } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { linesOf } from '../../../battle/companion/story.ts';
import { isCountEnough, passing, withDice } from '../../../battle/companion/trial.ts';
import { unitName } from '../../../battle/narrate.ts';
import type { TypedDie } from '../../../kernel/typed-dice.ts';
import { Button } from '../../shared/button.tsx';
import { Dice } from '../../shared/dice.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Sheet } from '../../shared/sheet.tsx';
import { Rolls } from '../panels/dice-log.tsx';
import { Compass, Faces, Numbers } from './pads.tsx';
import { useCompanion } from './use-companion.ts';
import { PHONE_DICE, type Rolling } from './use-entering.ts';

/** Faces of the D6 that stands for the scatter die (CORE-3). */
const [HIT, ARROW] = [1, 3];
/** How much of what led to this roll stays in view. */
const RECALLED = 3;

type Kind = 'scatter' | 'direction' | 'count' | 'faces' | 'number';

function kindOf({ attempt, wanted }: Rolling): Kind {
  const { purpose, sides, count } = wanted;
  if (sides === 360) return 'direction';
  if (/^scatter( again)?$/.test(purpose)) return 'scatter';
  if (sides !== 6) return 'number';
  return count > 1 && isCountEnough(attempt, wanted) ? 'count' : 'faces';
}

function instructionOf(
  { battle, wanted: { purpose, count, sides, roll } }: Rolling,
  kind: Kind,
): string {
  const who =
    roll?.unit === undefined ? battle.sides[roll?.side ?? -1]?.name : unitName(battle, roll.unit);
  const again = purpose.endsWith(' again');
  const dice = sides === 6 ? (count === 1 ? 'a die' : `${count} dice`) : `${count} D${sides}`;
  const thrown = kind === 'scatter' || kind === 'direction' ? 'the scatter die' : dice;
  // The log says "rolled off for the first turn".
  const what = roll?.what.replace(/^off /, '').replace(/^(?=D\d)/, 'as ') ?? `for ${purpose}`;
  const needing = roll?.needed && roll.needed < 7 ? `, needing ${roll.needed}+` : '';
  const verb = who ? `${who}: ${again ? 're-roll' : 'roll'}` : again ? 'Re-roll' : 'Roll';
  return `${verb} ${thrown} ${what}${needing}`;
}

function Handful({ rolling }: { rolling: Rolling }): ReactElement {
  const { roll, unroll, setPhoneRolls } = useCompanion();
  const { attempt, wanted, earlier } = rolling;
  const { purpose, count, sides } = wanted;
  const usual = useMemo(() => kindOf(rolling), [rolling]);
  const [kind, setKind] = useState(usual);
  const [faces, setFaces] = useState<number[]>([]);
  const plus = (dice: readonly TypedDie[]) => withDice(attempt.dice, purpose, dice);

  function add(face: number): void {
    if (faces.length + 1 < count) setFaces([...faces, face]);
    else roll(plus([...faces, face]));
  }

  function point(heading: number | undefined): void {
    const arrow = [heading || 360];
    if (kind === 'direction') roll(plus(arrow));
    else if (heading === undefined) roll(plus([HIT]));
    else roll(withDice(plus([ARROW]), purpose.replace('scatter', 'direction'), arrow));
  }

  function rollThese(): void {
    const rest = Array.from({ length: count - faces.length }, () =>
      PHONE_DICE.roll(purpose, sides),
    );
    roll(plus([...faces, ...rest]));
  }

  return (
    <>
      <h3 className="dice-call">
        {instructionOf(rolling, kind)} <RuleLink rule={wanted.roll?.rule} />
      </h3>
      {wanted.roll?.why?.map(({ rule, text }) => (
        <p key={rule + text} className="faint small">
          {text} <RuleLink rule={rule} />
        </p>
      ))}
      {kind === 'count' && (
        <>
          <div className="row spread">
            <span>How many are {wanted.roll?.needed} or more?</span>
            <Button look="quiet" onClick={() => setKind('faces')}>
              Type each die
            </Button>
          </div>
          <Numbers most={count} onPick={(passes) => roll(plus(passing(wanted, passes)))} />
        </>
      )}
      {(kind === 'faces' || kind === 'number') && count > 1 && (
        <p className="dice-typed" role="status">
          <Dice faces={faces} /> <span className="faint small">{count - faces.length} to go</span>
        </p>
      )}
      {kind === 'faces' && <Faces onPick={add} />}
      {kind === 'number' && <Numbers least={1} most={sides} onPick={add} />}
      {(kind === 'scatter' || kind === 'direction') && (
        <>
          <p>Which way does its arrow point, with the table turned as in the diagram?</p>
          <Compass mayHit={kind === 'scatter'} onPick={point} />
        </>
      )}
      <div className="row fill nowrap">
        <Button
          className="icon"
          aria-label="Take back the last dice"
          disabled={faces.length === 0 && earlier.length === 0}
          onClick={() => (faces.length > 0 ? setFaces(faces.slice(0, -1)) : unroll())}
        >
          <Delete />
        </Button>
        <Button onClick={rollThese}>Roll for me</Button>
        <Button onClick={() => roll(plus(faces), true)}>Roll the rest</Button>
      </div>
      <Button
        look="quiet"
        onClick={() => {
          setPhoneRolls(true);
          roll(plus(faces), true);
        }}
      >
        Let the phone roll from now on
      </Button>
    </>
  );
}

/** Says what to roll, one handful at a time, and takes the real dice or rolls its own. */
export function DiceSheet({ rolling }: { rolling: Rolling }): ReactElement {
  const { abandon } = useCompanion();
  const lines = linesOf(rolling.battle, rolling.events).slice(-RECALLED);
  return (
    <Sheet title="Dice" onClose={abandon}>
      <div className="stack tight">
        {lines.length > 0 && <Rolls lines={lines} />}
        <Handful key={JSON.stringify(rolling.attempt.dice)} rolling={rolling} />
      </div>
    </Sheet>
  );
}
