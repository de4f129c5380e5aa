import { SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import type { Campaign } from '../../../games/star-campaign/campaign.ts';
import { stageOf } from '../../../games/star-campaign/stage.ts';
import type { Seat } from '../../../season/season.ts';
import { ClockCard, ScheduleButton } from '../../season/organise/clock-card.tsx';
import { Housekeeping } from '../../season/organise/housekeeping.tsx';
import { Organisers } from '../../season/organise/organisers.tsx';
import { Players } from '../../season/organise/players.tsx';
import { SignUp } from '../../season/organise/sign-up.tsx';
import { WaitingOn } from '../../season/organise/waiting-on.tsx';
import { RaceField } from '../army/race-field.tsx';
import { SCHEDULE_TERMS } from '../set-up/schedule.ts';
import { useCampaign } from '../use-campaign.ts';
import { Abilities } from './abilities.tsx';
import { RealmControls } from './realm-controls.tsx';
import { Review } from './review.tsx';
import { SealedOrders } from './sealed-orders.tsx';
import { Storytelling } from './storytelling.tsx';

const RESOLVING: Partial<Record<Campaign['phase'], string>> = {
  orders: 'Whoever has sent no orders holds position.',
  review: 'The turn is released as it stands.',
  battles:
    'Reports stand, a battle with none goes to its defender, and open choices take their defaults.',
};

function PlayerExtras({ seat }: { seat: Seat }): ReactElement {
  const { view, actFor } = useCampaign();
  return (
    <>
      <RaceField seat={seat.id} />
      {view.secrets && seat.id in view.packets && (
        <>
          <Link href="/" className="button" onClick={() => actFor(seat.id)}>
            See the map as they do
          </Link>
          <Link href={`/organise/${seat.id}`} className="button">
            Change their armies, ships or supply
          </Link>
        </>
      )}
    </>
  );
}

function Overview(): ReactElement {
  const { view, prompts } = useCampaign();
  const resolving = RESOLVING[view.phase];
  const review = prompts.find(({ kind }) => kind === 'review');
  return (
    <>
      {view.status === 'signing-up' && (
        <SignUp starting="Each player gets a ship at their starting planet, and writes a first list with their first orders." />
      )}
      {review && <Review prompt={review} />}
      {resolving && <ClockCard stage={stageOf(view)} resolving={resolving} />}
      <WaitingOn />
      <SealedOrders />
      {view.status !== 'signing-up' && <Storytelling />}
      <Players extras={(seat) => <PlayerExtras seat={seat} />} />
      {view.secrets && <Abilities abilities={view.secrets.abilities} />}
      <Organisers />
      <Housekeeping
        ending={
          view.ending
            ? undefined
            : 'Battles in hand are still fought, but no more orders are carried out.'
        }
      >
        <Link href="/set-up" className="button">
          <SlidersHorizontal /> Map and rules
        </Link>
        <ScheduleButton {...SCHEDULE_TERMS} />
      </Housekeeping>
    </>
  );
}

export default function Organise(): ReactElement {
  if (!useCampaign().viewer.organiser) return <Redirect to="/" replace />;
  return (
    <Switch>
      <Route path="/organise/:seat" component={RealmControls} />
      <Route component={Overview} />
    </Switch>
  );
}
