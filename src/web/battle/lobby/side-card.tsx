import { sumBy } from 'es-toolkit';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { listTermsOf } from '../../../battle/lobby/list-checks.ts';
import { armyOf, isOpen } from '../../../battle/lobby/seats.ts';
import {
  type Battle,
  type Seat,
  type Side,
  seatsOf,
  sideOf,
} from '../../../battle/state/battle.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { SAMPLE_ARMIES } from '../../../forces/samples/sample-armies.ts';
import { REGISTRY } from '../../../games/battle.ts';
import { Act, useSend } from '../../shared/commands.tsx';
import { Check, Choice } from '../../shared/fields.tsx';
import { useGame } from '../../shared/game.tsx';
import { Notice } from '../../shared/notice.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { SideBanner } from '../side-banner.tsx';
import { useWings } from '../wings.ts';
import { SAMPLE_SIZES, sampleSizeFor } from './draft.ts';
import { ListStanding } from './list-standing.tsx';
import { OwnList } from './own-list.tsx';
import { Invitation, SeatControls } from './seat-controls.tsx';
import { useStanding } from './use-standing.ts';

function pointsOf({ units }: Battle, side: number): number {
  return sumBy(units, (unit) => (unit.side === side ? unit.points : 0));
}

/** What a newcomer to the battle should bring: as much as the others have. */
function pointsToMatch(battle: Battle): number {
  const largest = Math.max(...battle.sides.map(({ id }) => pointsOf(battle, id)));
  return battle.pointsLimit ?? (largest || (REGISTRY.missions[battle.mission]?.points ?? 0));
}

function ArmyChooser({ seat, onDone }: { seat: Seat; onDone(): void }): ReactElement {
  const battle = useGame<Battle>().view;
  const send = useSend();
  const team = seatsOf(battle, seat.side).length;
  const [shared, setShared] = useState(armyOf(battle, seat).some((unit) => !unit.seat));
  const terms = battle.checks && listTermsOf(REGISTRY, battle, seat.side);
  const [points, setPoints] = useState(
    sampleSizeFor(terms?.rules.defaultPoints ?? pointsToMatch(battle) / (shared ? 1 : team)),
  );
  const entry = { type: 'enter-list', seat: seat.id, shared };
  return (
    <>
      {team > 1 && <Check label="The whole side shares it" value={shared} onChange={setShared} />}
      <OwnList terms={terms} onPick={(list) => send({ ...entry, list }).then(onDone)} />
      {terms ? (
        <p className="label">Or a sample army</p>
      ) : (
        <Choice
          label="Or a sample army, of so many points"
          value={points}
          options={SAMPLE_SIZES.map((size) => [size, size.toLocaleString('en-GB')])}
          onChange={setPoints}
        />
      )}
      {SAMPLE_ARMIES.map(({ id, name, style }) => (
        <div key={id} className="field">
          <Act action={{ ...entry, sample: { army: id, points } }} onDone={onDone}>
            {name}
          </Act>
          <span className="faint small">{style}</span>
        </div>
      ))}
    </>
  );
}

function SeatTag({ seat }: { seat: Seat }): ReactElement {
  const battle = useGame<Battle>().view;
  if (isOpen(seat)) return <span className="tag warn">Needs a player</span>;
  if (armyOf(battle, seat).length === 0) return <span className="tag warn">Needs an army</span>;
  const isReady = battle.ready.includes(seat.id);
  return <span className={`tag ${isReady ? 'good' : ''}`}>{isReady ? 'Ready' : 'Not ready'}</span>;
}

/** Its name is left out where its side goes by it. */
function describeSeat(battle: Battle, seat: Seat, reader: string | undefined): string {
  const { name, person, bot } = seat;
  const player = bot ? 'a bot' : person === null ? 'nobody' : person === reader ? 'you' : name;
  const { length } = seatsOf(battle, seat.side);
  if (length === 1 && sideOf(battle, seat.side).name === name) return `Played by ${player}`;
  const goesWithoutSaying = player === name || isOpen(seat) || (bot && /\bbot\b/.test(name));
  return goesWithoutSaying ? name : `${name} (${player})`;
}

function SeatRow({ seat }: { seat: Seat }): ReactElement {
  const battle = useGame<Battle>().view;
  const { id, disposesOf } = useStanding();
  const hasArmy = armyOf(battle, seat).length > 0;
  const role = useWings().roleOf?.(battle, seat.id);
  return (
    <li className="stack tight">
      <p className="row nowrap">
        <span className="grow">
          {role && <b>{role}: </b>}
          {role && isOpen(seat) ? 'nobody yet' : describeSeat(battle, seat, id)}
        </span>
        <SeatTag seat={seat} />
      </p>
      <Invitation seat={seat} />
      {disposesOf(seat) && (
        <div className="row fill">
          {!battle.origin && !role && (
            <SheetButton
              look={hasArmy || isOpen(seat) ? undefined : 'primary'}
              label={hasArmy ? 'Change army' : 'Choose an army'}
              title="Choose an army"
            >
              {(close) => <ArmyChooser seat={seat} onDone={close} />}
            </SheetButton>
          )}
          <SheetButton
            label={
              <>
                <Ellipsis /> Who plays
              </>
            }
            title="Who plays this seat"
          >
            {(close) => <SeatControls seat={seat} onDone={close} />}
          </SheetButton>
        </div>
      )}
    </li>
  );
}

function Roll({ units }: { units: Unit[] }): ReactElement {
  return (
    <table className="table small">
      <thead>
        <tr>
          <th>Unit</th>
          <th className="number">Models</th>
          <th className="number">Points</th>
        </tr>
      </thead>
      <tbody>
        {units.map(({ id, name, models, points }) => (
          <tr key={id}>
            <td>{name}</td>
            <td className="number">{models.length}</td>
            <td className="number">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SideCard({ side }: { side: Side }): ReactElement {
  const battle = useGame<Battle>().view;
  const units = battle.units.filter((unit) => unit.side === side.id);
  const points = pointsOf(battle, side.id);
  const over = points - (battle.pointsLimit ?? Infinity);
  return (
    <section className="card" aria-label={side.name}>
      <h2>
        <SideBanner side={side} />
      </h2>
      <ul className="ruled">
        {seatsOf(battle, side.id).map((seat) => (
          <SeatRow key={seat.id} seat={seat} />
        ))}
      </ul>
      {battle.checks
        ?.filter((check) => check.side === side.id)
        .map((check) => (
          <ListStanding key={check.seat ?? ''} check={check} />
        ))}
      {over > 0 && (!battle.checks || seatsOf(battle, side.id).length > 1) && (
        <Notice tone="warn">This is {counted(over, 'point')} over the limit.</Notice>
      )}
      {units.length > 0 && (
        <details>
          <summary>
            {side.army ?? 'Army'}: {points > 0 && `${counted(points, 'point')}, `}
            {counted(units.length, 'unit')}
          </summary>
          <Roll units={units} />
        </details>
      )}
    </section>
  );
}
