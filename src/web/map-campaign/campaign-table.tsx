import type { ReactElement } from 'react';
import { StandingsTable } from '../season/standings-table.tsx';
import { useCampaign } from './use-campaign.ts';

export function CampaignTable(): ReactElement {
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
