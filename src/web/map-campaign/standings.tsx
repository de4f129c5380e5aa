import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { sectorOf } from '../../games/map-campaign/campaign.ts';
import { stageOf } from '../../games/map-campaign/stage.ts';
import { pendingBattles } from '../../season/season.ts';
import { LookingBack } from '../season/looking-back.tsx';
import { Victors } from '../season/victors.tsx';
import { WallSheet } from '../season/wall-sheet.tsx';
import { RuleLink } from '../shared/notice.tsx';
import { Legend } from './board/legend.tsx';
import { CampaignBoard } from './campaign-board.tsx';
import { CampaignTable } from './campaign-table.tsx';
import { useCampaign } from './use-campaign.ts';

function Overview(): ReactElement {
  const { view } = useCampaign();
  return (
    <>
      <Victors standings={view.standings} />
      <section className="card stack tight">
        <CampaignTable />
        <p className="faint small">
          By victory points, then by battles won. Tap a player to see where theirs come from.{' '}
          <RuleLink rule="MAP-23" />
        </p>
      </section>
      <LookingBack measure="VP" scores={view.scores} hasReplay />
    </>
  );
}

function WallMap(): ReactElement {
  const { view, map } = useCampaign();
  return (
    <WallSheet
      stage={stageOf(view)}
      places={view.standings}
      map={<CampaignBoard still />}
      standings={<CampaignTable />}
      battles={pendingBattles(view)
        .filter(({ status }) => status === 'unfought')
        .map((battle) => ({ place: sectorOf(view, battle.sector).name, battle }))}
      legend={<Legend map={map} settings={view.settings} />}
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
