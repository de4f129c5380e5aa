import { type ReactElement, type ReactNode, useState } from 'react';
import { describeChange } from '../../../battle/narrate.ts';
import { bodyOf, sideOf, unitOf } from '../../../battle/state/battle.ts';
import type { Change, Proposal } from '../../../battle/state/choice.ts';
import type { Unit, UnitId } from '../../../battle/state/unit.ts';
import type { Action } from '../../../kernel/dispatch.ts';
import { andList, signed } from '../../../season/words.ts';
import { Button } from '../../shared/button.tsx';
import { Act, ActionForm } from '../../shared/commands.tsx';
import { Choice, SelectField, TextField } from '../../shared/fields.tsx';
import { useBattle } from '../use-battle.ts';
import { modelName } from '../words.ts';

type RollKind = Extract<Change, { what: 'modify' }>['roll'];

const KINDS = [
  ['wound', 'Wound'],
  ['heal', 'Heal'],
  ['remove', 'Remove'],
  ['modify', 'Modify rolls'],
  ['move', 'Move'],
] as const;
const ROLLS: [RollKind, string][] = [
  ['hit', 'To hit'],
  ['wound', 'To wound'],
  ['save', 'Saves'],
  ['leadership', 'Leadership'],
];
const WHOLE_UNIT = -1;

/** Gives the reason for a change, and puts it to the other sides. */
export function ProposeForm({
  change,
  onDone,
  children,
}: {
  change: Change;
  onDone(): void;
  children?: ReactNode;
}): ReactElement {
  const { seat } = useBattle();
  const [why, setWhy] = useState('');
  return (
    <ActionForm
      action={{ type: 'propose', seat: seat?.id, change, why }}
      submit="Propose"
      onDone={onDone}
    >
      {children}
      <TextField
        label="Why"
        hint="The rule that calls for it. It goes in the log."
        required
        maxLength={200}
        value={why}
        onChange={setWhy}
      />
    </ActionForm>
  );
}

interface ChangeFormProps {
  /** The unit to begin with. */
  unit: UnitId | undefined;
  /** A move is made on the table. Without this, none is offered. */
  onMove?(unit: UnitId): void;
  onDone(): void;
}

/** A change by hand, for a rule that is not automated. */
export function ChangeForm({ unit: first, onMove, onDone }: ChangeFormProps): ReactElement {
  const { battle } = useBattle();
  const units = battle.units.filter(({ models }) => models.length > 0);
  const [unitId, setUnit] = useState(
    first === undefined ? undefined : bodyOf(battle, unitOf(battle, first)).id,
  );
  const [kind, setKind] = useState<(typeof KINDS)[number][0]>('wound');
  const [modelId, setModel] = useState(WHOLE_UNIT);
  const [roll, setRoll] = useState<RollKind>('hit');
  const [figure, setFigure] = useState(1);
  const unit = units.find(({ id }) => id === unitId) ?? units[0];
  if (!unit) return <p>There is nothing left to change.</p>;

  const owner = ({ side }: Unit): string =>
    side === null ? '' : ` (${sideOf(battle, side).name})`;
  const picked = unit.models.find(({ id }) => id === modelId)?.id;
  const model = picked ?? unit.models[0]?.id ?? WHOLE_UNIT;
  const models = unit.models.map((each) => [each.id, modelName(battle, unit, each)] as const);
  const amount = kind === 'modify' ? figure : Math.abs(figure);
  const subject = (
    <>
      <SelectField
        label="Unit"
        value={unit.id}
        options={units.map((each) => [each.id, each.name + owner(each)])}
        onChange={setUnit}
      />
      <Choice
        label="Change"
        value={kind}
        options={KINDS.filter(([id]) => id !== 'move' || onMove)}
        onChange={setKind}
      />
    </>
  );
  if (kind === 'move') {
    return (
      <>
        {subject}
        <Button look="primary" disabled={unit.where !== 'table'} onClick={() => onMove?.(unit.id)}>
          Move it on the table
        </Button>
      </>
    );
  }
  const changes: Record<typeof kind, Change> = {
    wound: { what: 'wound', unit: unit.id, model, wounds: amount },
    heal: { what: 'wound', unit: unit.id, model, wounds: -amount },
    remove: { what: 'remove', unit: unit.id, model: picked },
    modify: { what: 'modify', unit: unit.id, roll, by: amount },
  };
  return (
    <ProposeForm change={changes[kind]} onDone={onDone}>
      {subject}
      {kind === 'remove' && (
        <SelectField
          label="Model"
          value={picked ?? WHOLE_UNIT}
          options={[[WHOLE_UNIT, 'The whole unit'], ...models]}
          onChange={setModel}
        />
      )}
      {(kind === 'wound' || kind === 'heal') && (
        <>
          <SelectField label="Model" value={model} options={models} onChange={setModel} />
          <Choice
            label="Wounds"
            value={amount}
            options={[1, 2, 3, 4].map((count) => [count, count])}
            onChange={setFigure}
          />
        </>
      )}
      {kind === 'modify' && (
        <>
          <Choice label="Its rolls" value={roll} options={ROLLS} onChange={setRoll} />
          <Choice
            label="By"
            hint="A plus helps the unit. It lasts until this player turn ends."
            value={amount}
            options={[-3, -2, -1, 1, 2, 3].map((by) => [by, signed(by)])}
            onChange={setFigure}
          />
        </>
      )}
    </ProposeForm>
  );
}

/** A change that waits to be agreed. */
export function ProposalPanel({ proposal }: { proposal: Proposal }): ReactElement {
  const { battle, prompt, own } = useBattle();
  const seat = own.find(({ side }) => side === proposal.side);
  const answer = (agreed: boolean): Action => ({
    type: 'answer',
    prompt: prompt?.id,
    answer: agreed,
  });
  const awaited = andList(proposal.awaiting.map((side) => sideOf(battle, side).name));
  return (
    <section className="card urgent stack tight" aria-label="Change by hand">
      <p>
        <b>{sideOf(battle, proposal.side).name}</b> asks to{' '}
        {describeChange(battle, proposal.change)}: “{proposal.why}”
      </p>
      {prompt?.kind === 'proposal' ? (
        <div className="row fill">
          <Act look="primary" action={answer(true)}>
            Agree
          </Act>
          <Act action={answer(false)}>Refuse</Act>
        </div>
      ) : (
        <div className="row spread">
          <span className="faint small">Waiting for {awaited} to agree.</span>
          {seat && <Act action={{ type: 'withdraw-proposal', seat: seat.id }}>Withdraw</Act>}
        </div>
      )}
    </section>
  );
}
