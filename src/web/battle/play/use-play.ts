import { useMemo, useState } from 'react';
import type { Act, Deploy } from '../../../battle/state/acts.ts';
import type { Change, Chosen } from '../../../battle/state/choice.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { useTask } from '../../shared/api.ts';
import { useSend } from '../../shared/commands.tsx';
import type { Film } from '../film/use-film.ts';
import { useFollowing } from '../film/use-following.ts';
import { useBattle } from '../use-battle.ts';
import type { Plan } from './errand.ts';
import {
  commands,
  type Duty,
  type Hand,
  type Intent,
  intentOf,
  isReady,
  marchersOf,
  waitingOf,
} from './hand.ts';
import { hasWork } from './orders.ts';

/** The player's side of the table: what they have in hand, and what they can do with it. */
export interface Play {
  duty: Duty;
  hand: Hand;
  intent: Intent;
  /** The units with something still to do. */
  ready: Unit[];
  /** Those that can be picked to move together. */
  marchers: Unit[];
  /** The plan in hand, or the one that is on its way to the club. */
  plan: Plan | undefined;
  /** Nothing has been picked since the last command, so its dice stay on show. */
  resting: boolean;
  busy: boolean;
  error: Error | null;
  /** A move by hand, waiting for its reason. */
  proposing: Change | undefined;
  take(hand: Hand): void;
  amend(part: Hand): void;
  answer(answer: Act | Deploy | Chosen, next?: Hand): void;
  /** Does it at once, unless it waits to be confirmed: always where `wary`, if it would roll. */
  offer(plan: Plan, how: { from: Hand; wary: boolean }): void;
  /** Commits the plan or the order in hand. */
  confirm(): void;
  /** Goes back one step. */
  cancel(): void;
  stepUnits(by: 1 | -1): void;
  stepTargets(by: 1 | -1): void;
}

interface Sending {
  answer: unknown;
  next: Hand;
  plan?: Plan;
}

function stepped(units: readonly Unit[], from: Unit | undefined, by: 1 | -1): Unit | undefined {
  const place = units.findIndex(({ id }) => id === from?.id);
  return place < 0 ? units.at(by > 0 ? 0 : -1) : units.at((place + by) % units.length);
}

export function usePlay(film: Film): Play {
  const { field, own, prompt: asked } = useBattle();
  const { battle } = field;
  const prompt = film.behind ? undefined : asked;
  const seatIds = own
    .filter(({ id }) => prompt?.seats.includes(id))
    .map(({ id }) => id)
    .join();
  const duty = useMemo((): Duty => {
    const seats = field.battle.seats.filter(({ id }) => seatIds.split(',').includes(id));
    return { field, prompt, seats };
  }, [field, prompt, seatIds]);

  // Only the selected unit outlasts its prompt, and only for as long as it is the same side's turn.
  const turn = `${battle.stage} ${battle.turn} ${battle.active}`;
  const [held, hold] = useState({ hand: {} as Hand, prompt: asked?.id, turn, resting: true });
  const hand = useMemo((): Hand => {
    if (held.turn !== turn) return {};
    return held.prompt === asked?.id ? held.hand : { unit: held.hand.unit };
  }, [held, turn, asked?.id]);
  const intent = useMemo(() => intentOf(duty, hand), [duty, hand]);
  const ready = useMemo(() => {
    if (duty.prompt?.kind === 'deploy') return waitingOf(duty);
    if (duty.prompt?.kind !== 'phase') return [];
    return duty.field.battle.units.filter(
      (unit) => commands(duty, unit) && hasWork(duty.field, unit),
    );
  }, [duty]);

  const marchers = useMemo(() => marchersOf(duty), [duty]);

  const send = useSend();
  const following = useFollowing();
  const [sent, setSent] = useState<Plan>();
  const [proposing, setProposing] = useState<Change>();
  const task = useTask(
    async ({ answer, next, plan }: Sending) => {
      setSent(plan);
      film.catchUp();
      const seat = duty.seats.find(({ id }) => id === (intent.unit ?? plan?.mover)?.seat)?.id;
      following.expect();
      await send({ type: 'answer', prompt: prompt?.id, seat, answer });
      return { hand: next, prompt: asked?.id, turn, resting: true };
    },
    { onDone: hold, isShown: following.hasCome },
  );

  function take(next: Hand): void {
    if (task.error) task.reset();
    setProposing(undefined);
    hold({ hand: next, prompt: asked?.id, turn, resting: false });
  }

  function carryOut(plan: Plan, from: Hand): void {
    // A unit that has just been set down makes way for the next, unless it has a front to turn.
    const movesOn = prompt?.kind === 'deploy' && battle.units[from.unit ?? -1]?.where !== 'table';
    const keeps = from.order === undefined && battle.trail.at(-1)?.unit === from.unit;
    const next = {
      unit: from.unit,
      band: from.band && from.band.length < marchers.length ? [] : undefined,
      singly: keeps || prompt?.kind === 'deploy' ? from.singly : undefined,
    };
    task.run({ answer: plan.answer, next: movesOn ? {} : next, plan });
  }

  const current = useMemo(() => ({ ...hand, unit: intent.unit?.id }), [hand, intent]);
  return {
    duty,
    hand: current,
    intent,
    ready,
    marchers,
    plan: task.busy ? sent : intent.plan,
    resting: held.resting || held.turn !== turn,
    busy: task.busy,
    error: task.error,
    proposing,
    take,
    amend: (part) => take({ ...current, ...part }),
    answer: (answer, next = { unit: hand.unit }) => task.run({ answer, next }),
    offer(plan, { from, wary }) {
      const waits = plan.refusal || intentOf(duty, from).errand?.usual || (wary && plan.roll);
      if (waits) take({ ...from, aim: plan.aim });
      else carryOut(plan, from);
    },
    confirm() {
      const { plan, order, target } = intent;
      if (plan?.refusal) return;
      if (plan && hand.byHand) setProposing(plan.answer as Change);
      else if (plan) carryOut(plan, current);
      else if (order?.act && isReady(intent)) {
        const act = order.act(target);
        const wish = act.do === 'shoot' && { weapons: hand.weapons, at: hand.at };
        task.run({ answer: { ...act, ...wish }, next: { unit: current.unit } });
      }
    },
    cancel() {
      const isBare = Object.entries(hand).every(
        ([part, value]) => part === 'unit' || value === undefined,
      );
      take(isBare ? {} : { unit: hand.unit });
    },
    stepUnits(by) {
      const from = intent.unit;
      const all = battle.units.filter(({ where }) => where === 'table');
      const round = (ready.length > 0 ? battle.units : all).filter(
        (unit) => ready.length === 0 || unit.id === from?.id || ready.includes(unit),
      );
      take({ unit: stepped(round, from, by)?.id });
    },
    stepTargets(by) {
      const { unit, order, target } = intent;
      if (!unit || !order?.targets) return;
      take({ ...current, at: undefined, target: stepped(order.targets, target, by)?.id });
    },
  };
}
