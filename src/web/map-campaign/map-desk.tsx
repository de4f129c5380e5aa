import { Check, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { counted } from '../../forces/checks/wording.ts';
import { type Order, sectorOf } from '../../games/map-campaign/campaign.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { nameOf, pendingBattles } from '../../season/season.ts';
import { MusterRoll } from '../season/muster-roll.tsx';
import { Sides } from '../season/side.tsx';
import { Awaiting, CommandersWanted, ToDo } from '../season/to-do.tsx';
import { Victors } from '../season/victors.tsx';
import { Act } from '../shared/commands.tsx';
import { Notice } from '../shared/notice.tsx';
import { Due } from '../shared/prompt-card.tsx';
import { Legend } from './board/legend.tsx';
import { CampaignTable } from './campaign-table.tsx';
import { Fortunes } from './fortunes.tsx';
import { Primer } from './primer.tsx';
import { useCampaign } from './use-campaign.ts';

function OrderCard({
  prompt,
  order,
  seat,
}: {
  prompt: Prompt;
  order: Order;
  seat: string;
}): ReactElement {
  const { view } = useCampaign();
  const words =
    order.type === 'pass' ? 'pass' : `${order.type} ${sectorOf(view, order.sector).name}`;
  return (
    <section className="card task">
      <h2>
        <Check /> Your order: {words}
      </h2>
      <Act action={{ type: 'withdraw-order', seat }}>Withdraw</Act>
      <p className="faint small">
        <Lock /> Sealed. Tap another sector to change it.
      </p>
      <Due deadline={prompt.deadline} zone={view.clock.zone} />
    </section>
  );
}

function ChoiceCard(): ReactElement | null {
  const { view, choice, player } = useCampaign();
  if (!choice || !player) return null;
  const order = view.orders[player.id];
  if (order) return <OrderCard prompt={choice} order={order} seat={player.id} />;
  const { pin, fortify } = choice.options;
  // MAP-15.
  const isLanding = choice.kind === 'order' && !view.territories[player.id]?.length;
  return (
    <section className="card urgent task">
      <h2>{choice.title}</h2>
      {choice.kind === 'order' && (
        <Act
          action={{ type: 'answer', prompt: choice.id, answer: { type: 'pass' } }}
          confirm={{ title: 'Pass this turn?', text: 'You will neither pin nor fortify.' }}
        >
          Pass
        </Act>
      )}
      <p className="small">
        {choice.answered && 'An order is in, sealed from you. Another would replace it. '}
        {isLanding && 'You hold no sector, so this pin lands you on the edge. '}
        {pin.length > 0 ? 'Tap a highlighted sector' : 'No sector is open to a pin. Pass'}
        {fortify.length > 0 && ', or tap one of your own to fortify it'}.
      </p>
      <Due deadline={choice.deadline} zone={view.clock.zone} />
    </section>
  );
}

/** A size needs no answer (MAP-16), so it is not a prompt, but it should not go unseen. */
function SizeProposals(): ReactElement[] {
  const { view, seats, sideIn } = useCampaign();
  return pendingBattles(view)
    .filter((battle) => battle.status === 'unfought' && sideIn(battle))
    .flatMap(({ id, title, proposals }) =>
      Object.entries(proposals)
        .filter(([by]) => !seats.includes(by))
        .map(([by, points]) => (
          <Notice key={id} tone="warn">
            {nameOf(view, by)} proposes {counted(points, 'point')} for{' '}
            <Link href={`/battles/${id}`}>{title}</Link>.
          </Notice>
        )),
    );
}

/** MAP-13: they have no battle yet, and would not know what became of their pin. */
function PlacesInLine(): ReactElement[] {
  const { view, seats } = useCampaign();
  return pendingBattles(view)
    .filter(({ waiting }) => waiting.some((seat) => seats.includes(seat)))
    .map(({ id, title }) => (
      <Notice key={id}>
        Your pin is in line. Others pinned there too, and{' '}
        <Link href={`/battles/${id}`}>{title}</Link> is fought first.
      </Notice>
    ));
}

/** MAP-4. */
function LandingQueue(): ReactElement {
  const { view } = useCampaign();
  const queue = view.order.filter((seat) => !view.territories[seat]?.length);
  return (
    <p className="sides small">
      <span className="faint">To land, in this order:</span> <Sides seats={queue} />
    </p>
  );
}

/** What there is to do, under the map while no sector is chosen. */
export function MapDesk(): ReactElement {
  const { view, viewer, map, player, todo } = useCampaign();
  return (
    <>
      {view.status === 'signing-up' && <MusterRoll usesLists={view.settings.lists !== 'none'} />}
      <Victors standings={view.standings} />
      <ChoiceCard />
      <ToDo />
      <SizeProposals />
      <PlacesInLine />
      {player?.away && (
        <Notice tone="warn">
          You are marked as away, so you pass each turn. <Link href="/army">Come back</Link>
        </Notice>
      )}
      {player &&
        !player.away &&
        !viewer.organiser &&
        view.status === 'running' &&
        todo.length === 0 && <Notice>Nothing is waiting for you.</Notice>}
      <Fortunes />
      {view.phase === 'landing' ? <LandingQueue /> : <Awaiting />}
      <CommandersWanted />
      <Primer />
      <details className="card">
        <summary>Map key</summary>
        <Legend map={map} settings={view.settings} />
      </details>
      {view.status !== 'signing-up' && (
        <section className="card">
          <CampaignTable />
        </section>
      )}
    </>
  );
}
