import { Lock } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SeatId } from '../../../kernel/audience.ts';
import { sayDate } from '../../../season/dates.ts';
import type { EnteredList } from '../../../season/season.ts';
import { SpecialistsPicker } from '../../lists/verdict/specialists-picker.tsx';
import { BroughtList } from '../../season/entered-list.tsx';
import { ReasonField } from '../../season/reason-field.tsx';
import { useGet } from '../../shared/api.ts';
import { Act, ActionCheck, ActionForm } from '../../shared/commands.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { Loaded } from '../../shared/page.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useLeague } from '../use-league.ts';
import { PhotoButtons, TeamPhoto } from './photo.tsx';

interface Whose {
  seat: SeatId;
}

export function Specialists({ seat }: Whose): ReactElement | null {
  const specialists = useLeague().view.teamLists[seat]?.specialists;
  if (!specialists) return null;
  return (
    <p className="small">
      <b>Specialists:</b> {specialists.join('; ') || 'none'}.
    </p>
  );
}

function NameSpecialists(props: { entered: EnteredList; onDone(): void }): ReactElement {
  const { entered, onDone } = props;
  const { alike } = useLeague().view.settings;
  const [list, setList] = useState(entered.list);
  return (
    <ActionForm
      action={{ type: 'enter-list', seat: entered.seat, list }}
      submit="Save"
      onDone={onDone}
    >
      <SpecialistsPicker list={list} alike={alike} onChange={setList} />
    </ActionForm>
  );
}

function SpecialistsForm({ list, onDone }: { list: string; onDone(): void }): ReactElement {
  return (
    <Loaded query={useGet<EnteredList>(`${useLeague().path}/lists/${list}`)}>
      {(entered) => <NameSpecialists entered={entered} onDone={onDone} />}
    </Loaded>
  );
}

function Unlock({ seat, onDone }: Whose & { onDone(): void }): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <ActionForm action={{ type: 'unlock-list', seat, reason }} submit="Unlock" onDone={onDone}>
      <ReasonField value={reason} onChange={setReason} />
    </ActionForm>
  );
}

function ListCard({ seat, isTheirs }: Whose & { isTheirs: boolean }): ReactElement {
  const { view, viewer } = useLeague();
  const brought = view.teamLists[seat];
  const { submitted } = view.teams[seat] ?? {};
  const isOver = view.status === 'finished';
  const mayChange = isTheirs && !submitted && !isOver;
  const lacking = isOver ? 'Not submitted' : `Due ${sayDate(view.listsDue, view.clock.zone)}`;
  const text = 'It is checked, and then neither it nor its specialists can change.';
  return (
    <section className="card stack tight" aria-label="List">
      <div className="row spread">
        <h3>List</h3>
        <span className={`tag ${submitted ? 'good' : 'warn'}`}>
          {submitted ? 'Submitted and locked' : lacking}
        </span>
      </div>
      <BroughtList seat={seat} brought={brought} mayChange={mayChange} />
      <Specialists seat={seat} />
      {brought && mayChange && (
        <>
          <SheetButton label="Name the specialists" title="Specialists">
            {(close) => <SpecialistsForm list={brought.list} onDone={close} />}
          </SheetButton>
          <Act
            look="primary"
            action={{ type: 'submit-list', seat }}
            confirm={{ title: 'Submit this list?', text }}
          >
            <Lock /> Submit the list
          </Act>
        </>
      )}
      {submitted && viewer.organiser && (
        <SheetButton look="quiet" label="Unlock the list" title="Unlock the list">
          {(close) => <Unlock seat={seat} onDone={close} />}
        </SheetButton>
      )}
    </section>
  );
}

function ModelsCard({ seat, isTheirs }: Whose & { isTheirs: boolean }): ReactElement {
  const { view, viewer } = useLeague();
  const { inspected = false } = view.teams[seat] ?? {};
  return (
    <section className="card stack tight" aria-label="Models">
      <h3>Models</h3>
      {viewer.organiser ? (
        <ActionCheck
          label="Painted and based"
          hint={ruleHint('KT-3', 'Wargear is shown, and specialists are easy to tell apart.')}
          value={inspected}
          action={(passed) => ({ type: 'inspect', seat, passed })}
        />
      ) : (
        <p className="small">
          {inspected
            ? 'Painted and based: passed by the organiser.'
            : 'To be shown to the organiser: painted, based, with wargear and specialists plain to see.'}{' '}
          <RuleLink rule="KT-3" />
        </p>
      )}
      <TeamPhoto seat={seat} />
      {isTheirs && <PhotoButtons seat={seat} />}
    </section>
  );
}

/** All that check-in covers, for the team's player or an organiser to see to. */
export function TeamCards({ seat }: Whose): ReactElement {
  const { viewer, seats } = useLeague();
  const isTheirs = viewer.organiser || seats.includes(seat);
  return (
    <>
      <ListCard seat={seat} isTheirs={isTheirs} />
      <ModelsCard seat={seat} isTheirs={isTheirs} />
    </>
  );
}
