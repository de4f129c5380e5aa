import { Flag, Gavel } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Ruling as RulingOf } from '../../../season/results.ts';
import type { Fixture } from '../../../season/season.ts';
import type { SeasonView } from '../../../season/view.ts';
import { Choice, type Options } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { Offers } from '../dates.tsx';
import { PreviewForm } from '../preview-form.tsx';
import { ReasonField } from '../reason-field.tsx';
import { Side } from '../side.tsx';
import { useSeason } from '../use-season.ts';
import type { Claims } from './claims.ts';

type How = RulingOf<unknown>['how'];

const HOWS: Options<How> = [
  ['fought', 'It was fought'],
  ['forfeit', 'Forfeit'],
  ['unfought', 'Unfought'],
];

interface RulingProps<View extends SeasonView, Battle extends Fixture, Draft> {
  claims: Claims<View, Battle, Draft>;
  battle: Battle;
}

function RulingForm<View extends SeasonView, Battle extends Fixture, Draft>({
  claims,
  battle,
  usual,
  onDone,
}: RulingProps<View, Battle, Draft> & { usual: How; onDone(): void }): ReactElement {
  const { view } = useSeason<View>();
  const { id, result, reported, sides } = battle;
  const earlier = result?.how === 'fought' ? result : reported?.judgement;
  const [how, setHow] = useState<How>(result?.how ?? (earlier ? 'fought' : usual));
  const [draft, setDraft] = useState(() => claims.draft(view, battle, earlier));
  const [against, setAgainst] = useState<SeatId>();
  const [reason, setReason] = useState('');
  const ruling = {
    how,
    ...(how === 'fought' && { claim: claims.claim(view, battle, draft) }),
    ...(how === 'forfeit' && { against }),
  };
  return (
    <PreviewForm<View>
      action={{ type: result ? 'correct' : 'decide', battle: id, ruling, reason }}
      submit={result ? 'Correct it' : 'Settle it so'}
      scores={claims.scores}
      unit={claims.unit}
      onDone={onDone}
    >
      <Choice label="Your ruling" value={how} options={HOWS} onChange={setHow} />
      {how === 'fought' && <claims.Fields battle={battle} draft={draft} onChange={setDraft} />}
      {how === 'forfeit' && (
        <>
          {!view.league && <Offers battle={battle} />}
          <Choice
            label="Who forfeits?"
            value={against}
            options={sides.map((seat) => [seat, <Side key={seat} seat={seat} />])}
            onChange={setAgainst}
            required
          />
        </>
      )}
      {how === 'unfought' && <p>{claims.unfought}</p>}
      {result && <ReasonField value={reason} onChange={setReason} />}
    </PreviewForm>
  );
}

/** For an organiser who has been told how it went. */
export function EnterResult<View extends SeasonView, Battle extends Fixture, Draft>(
  props: RulingProps<View, Battle, Draft>,
): ReactElement {
  return (
    <SheetButton
      look="primary"
      label={
        <>
          <Flag /> Enter the result
        </>
      }
      title="How did it go?"
    >
      {(close) => <RulingForm {...props} usual="fought" onDone={close} />}
    </SheetButton>
  );
}

/** An organiser's way to settle a battle, or to correct one that is settled. */
export function Ruling<View extends SeasonView, Battle extends Fixture, Draft>(
  props: RulingProps<View, Battle, Draft>,
): ReactElement {
  const { status } = props.battle;
  const title = status === 'settled' ? 'Correct the result' : 'Rule on it';
  return (
    <SheetButton
      look={status === 'disputed' ? 'primary' : undefined}
      label={
        <>
          <Gavel /> {title}
        </>
      }
      title={title}
    >
      {(close) => <RulingForm {...props} usual="forfeit" onDone={close} />}
    </SheetButton>
  );
}
