import { FastForward, Film as FilmIcon, Undo2 } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { resultWords } from '../../../battle/narrate.ts';
import { infiltrates } from '../../../battle/set-up/arranging.ts';
import { Refusal } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { clockFace, fromNow } from '../../shared/time.ts';
import { useNow } from '../../shared/use-now.ts';
import type { Film } from '../film/use-film.ts';
import { isSnap, Options } from '../panels/choice-panel.tsx';
import { NudgeButton } from '../panels/nudges.tsx';
import { mostUrgent, useBattle } from '../use-battle.ts';
import { isReady } from './hand.ts';
import { couldRunInstead, type Hint, hintOf, waitingFor } from './hints.ts';
import { canTakeBack, takeBack } from './keys.ts';
import type { Play } from './use-play.ts';

const ENDINGS = { movement: 'End movement', shooting: 'End shooting', assault: 'End turn' };

/**
 * What commits is always on the left, so a double tap never lands on what ends the phase. Run is
 * here as well as on the desk, where a phone may have it out of sight under the last dice.
 */
function Buttons({ play }: { play: Play }): ReactNode {
  const { duty, intent, ready, hand } = play;
  const { errand, plan, order } = intent;
  const { phase, choice } = duty.field.battle;
  const main = (isMain: boolean): 'primary' | undefined => (isMain ? 'primary' : undefined);
  // The second tap of two would end the next phase as well.
  const done = ({ detail }: MouseEvent): void => {
    if (detail < 2) play.answer({ do: 'done' });
  };
  if (plan || isReady(intent)) {
    const canCancel = !errand?.usual || hand.aim || hand.byHand || hand.order;
    return (
      <>
        <Button look="primary" disabled={plan?.refusal !== undefined} onClick={play.confirm}>
          {errand?.verb ?? order?.label}
        </Button>
        {canCancel && <Button onClick={play.cancel}>Cancel</Button>}
      </>
    );
  }
  if (duty.prompt?.kind === 'choice' && choice) {
    if (isSnap(choice)) return <Options choice={choice} busy={play.busy} onAnswer={play.answer} />;
    return (
      <>
        <Button onClick={() => play.answer(choice.usual)}>Choose for me</Button>
        <span className="grow" />
      </>
    );
  }
  if (duty.prompt?.kind === 'deploy') {
    const isArranged = ready.every((unit) => infiltrates(duty.field.battle, unit));
    return (
      <>
        <Button
          look={main(!isArranged)}
          disabled={ready.length === 0}
          onClick={() => play.answer({ do: 'arrange' }, {})}
        >
          Arrange for me
        </Button>
        <Button look={main(isArranged)} onClick={done}>
          Done
        </Button>
      </>
    );
  }
  if (duty.prompt?.kind !== 'phase' || !phase) return null;
  return (
    <>
      {couldRunInstead(intent) && !canTakeBack(play) ? (
        <Button
          key="run"
          aria-label="Run instead"
          onClick={() => play.take({ unit: hand.unit, order: 'run' })}
        >
          Run
        </Button>
      ) : (
        <Button
          className="icon"
          aria-label="Take back"
          title="Take back"
          disabled={!canTakeBack(play)}
          onClick={() => takeBack(play)}
        >
          <Undo2 />
        </Button>
      )}
      <Button
        look={main(ready.length > 0)}
        disabled={ready.length === 0}
        onClick={() => play.stepUnits(1)}
      >
        Next unit{ready.length > 0 && ` (${ready.length})`}
      </Button>
      <Button className="phase-end" look={main(ready.length === 0)} onClick={done}>
        {ENDINGS[phase]}
      </Button>
    </>
  );
}

/** CLUB-23. A timer is not read out at each tick, as the hint round it would be. */
function TimeToAnswer({ until }: { until: number }): ReactElement {
  const left = until - useNow(1000);
  return (
    <b role="timer" aria-live="off">
      {' '}
      It fires {left < 10 * 60_000 ? `in ${clockFace(Math.max(0, left))}` : fromNow(until)}.
    </b>
  );
}

function Bar({
  hint,
  who,
  alert,
  children,
}: {
  hint: Hint;
  who?: string;
  alert?: boolean;
  children?: ReactNode;
}): ReactElement {
  const until = useBattle().battle.choice?.until;
  return (
    <>
      <p className="battle-hint" role={alert ? 'alert' : 'status'}>
        <span>
          {who && <b>{who}: </b>}
          {hint.message} <RuleLink rule={hint.rule} />
          {until !== undefined && <TimeToAnswer until={until} />}
        </span>
      </p>
      <div className="row nowrap">{children}</div>
    </>
  );
}

/** What to do next, and the buttons that do it. */
export function ActionBar({
  play,
  film,
  ruling,
}: {
  play: Play;
  film: Film;
  ruling: boolean;
}): ReactElement {
  const { battle, prompts, own, seat } = useBattle();
  const { error, duty, hand } = play;
  const replay = (
    <Link href="/replay" className={`button ${battle.result && !battle.origin ? 'primary' : ''}`}>
      <FilmIcon /> {battle.result ? 'Replay the battle' : 'Replay so far'}
    </Link>
  );
  if (film.behind) {
    return (
      <Bar hint={{ message: 'Showing what has happened.' }}>
        <Button onClick={film.catchUp}>
          <FastForward /> Skip
        </Button>
        <span className="grow" />
      </Bar>
    );
  }
  if (battle.result)
    return <Bar hint={{ message: `${resultWords(battle, battle.result)}.` }}>{replay}</Bar>;
  const measure = ruling && { message: 'Drag between two points to measure, or tap each end.' };
  if (!duty.prompt && !hand.byHand) {
    const waiting = `${seat ? '' : 'You are watching. '}${waitingFor(battle, mostUrgent(prompts) ?? prompts[0])}`;
    return (
      <Bar hint={measure || { message: waiting }}>
        {replay}
        <NudgeButton />
      </Bar>
    );
  }
  const trouble = error && (error instanceof Refusal ? error.reason : { message: error.message });
  return (
    <Bar
      hint={trouble || measure || hintOf(play)}
      alert={Boolean(error)}
      who={own.length > 1 ? seat?.name : undefined}
    >
      <Buttons play={play} />
    </Bar>
  );
}
