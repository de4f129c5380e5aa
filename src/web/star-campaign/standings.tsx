import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { stageOf } from '../../games/star-campaign/stage.ts';
import { sayResult } from '../../season/outcome.ts';
import { LookingBack } from '../season/looking-back.tsx';
import { Sides } from '../season/side.tsx';
import { StandingsTable } from '../season/standings-table.tsx';
import { Victors } from '../season/victors.tsx';
import { WallSheet } from '../season/wall-sheet.tsx';
import { Notice, RuleLink } from '../shared/notice.tsx';
import { Legend } from './board/legend.tsx';
import { StarBoard } from './board/star-board.tsx';
import { publicMarks } from './map/marking.ts';
import { useCampaign } from './use-campaign.ts';

function Table(): ReactElement {
  const { standings, exact, status } = useCampaign().view;
  if (standings.length === 0)
    return (
      <Notice>
        {status === 'signing-up'
          ? 'There are no standings until the start.'
          : 'Under full fog, there are no standings until the end.'}
      </Notice>
    );
  return (
    <StandingsTable
      rows={standings}
      columns={[
        [exact ? 'Supply' : 'Territory', ({ supply }) => supply],
        ['Locations', ({ locations }) => locations],
      ]}
    />
  );
}

function Overview(): ReactElement {
  const { view } = useCampaign();
  return (
    <>
      <Victors standings={view.standings} />
      <section className="card stack tight">
        <Table />
        <p className="faint small">
          The winner has the most supply, then the most locations.{' '}
          {!view.exact &&
            'Facilities are secret, so until the end this shows only what the map does.'}{' '}
          <RuleLink rule="STAR-7" />
        </p>
      </section>
      <LookingBack
        measure={view.exact ? 'Supply' : 'Territory'}
        unit="SP"
        scores={view.scores}
        hasReplay={Boolean(view.replay)}
      />
    </>
  );
}

const LATEST_BATTLES = 5;

function LatestBattles(): ReactElement | null {
  const { view } = useCampaign();
  const latest = Object.values(view.battles)
    .flatMap((battle) => (battle.result ? { battle, result: battle.result } : []))
    .slice(-LATEST_BATTLES);
  if (latest.length === 0) return null;
  return (
    <section className="star-latest stack tight">
      <h3 className="eyebrow">Latest battles</h3>
      {latest.reverse().map(({ battle, result }) => (
        <p key={battle.id}>
          <b>
            Turn {battle.turn}, {battle.title}.
          </b>{' '}
          {sayResult(view, battle, result)}.
        </p>
      ))}
    </section>
  );
}

/** It goes on a wall, so it shows what everyone may know, whoever prints it. */
function WallMap(): ReactElement {
  const { view } = useCampaign();
  const { seats, exact, status } = view;
  const marks = publicMarks(view);
  return (
    <WallSheet
      stage={stageOf(view)}
      places={view.standings}
      map={<StarBoard chart={view} flags={Object.values(seats)} marks={marks} still />}
      standings={
        <>
          {exact && status !== 'finished' ? <Sides seats={Object.keys(seats)} /> : <Table />}
          <LatestBattles />
        </>
      }
      legend={<Legend forWall={marks} />}
    />
  );
}

export default function Standings(): ReactElement {
  return (
    <Switch>
      <Route path="/standings/wall" component={WallMap} />
      <Route component={Overview} />
    </Switch>
  );
}
