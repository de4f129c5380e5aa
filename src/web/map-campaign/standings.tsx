import { History, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, Route, Switch } from 'wouter';
import { stageOf } from '../../games/map-campaign/stage.ts';
import { StandingsTable } from '../season/standings-table.tsx';
import { Victors } from '../season/victors.tsx';
import { Button } from '../shared/button.tsx';
import { RuleLink } from '../shared/notice.tsx';
import { BackLink } from '../shared/page.tsx';
import { ScoreChart } from '../shared/score-chart.tsx';
import { Legend } from './board/legend.tsx';
import { CampaignBoard } from './campaign-board.tsx';
import { useCampaign } from './use-campaign.ts';

function Table(): ReactElement {
  return (
    <StandingsTable
      rows={useCampaign().view.standings}
      columns={[
        ['VP', ({ vp }) => vp],
        ['Sectors', ({ sectors }) => sectors],
        ['Won', ({ won, fought }) => `${won}/${fought}`],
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
          By victory points, then by battles won. <RuleLink rule="MAP-23" />
        </p>
      </section>
      <div className="columns">
        <Link href="/standings/replay" className="button">
          <History /> Replay
        </Link>
        <Link href="/standings/wall" className="button">
          <Printer /> Wall map
        </Link>
      </div>
      {view.scores.length > 1 && (
        <section className="card stack tight">
          <h2 className="eyebrow">VP as each turn ended</h2>
          <ScoreChart flags={Object.values(view.seats)} turns={view.scores} />
        </section>
      )}
    </>
  );
}

function WallMap(): ReactElement {
  const { view, map } = useCampaign();
  return (
    <>
      <div className="row spread screen-only">
        <BackLink href="/standings">Standings</BackLink>
        <Button look="primary" onClick={() => print()}>
          <Printer /> Print
        </Button>
      </div>
      <div className="wall stack tight">
        <header>
          <h2>{view.title}</h2>
          <p className="faint">{stageOf(view)}</p>
        </header>
        <figure>
          <CampaignBoard still />
        </figure>
        <Table />
        <Legend map={map} settings={view.settings} />
      </div>
    </>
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
