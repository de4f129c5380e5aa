import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Notice } from '../shared/notice.tsx';
import { useCampaign } from './use-campaign.ts';

/** Stands in for a page that needs a packet, and says why there is none. */
export function Blindfold(): ReactElement {
  const { view, viewer } = useCampaign();
  if (view.status === 'signing-up') return <Notice>This opens when the campaign starts.</Notice>;
  if (!viewer.organiser) return <Notice>This page is for players.</Notice>;
  return (
    <Notice tone="warn">
      This needs a player's secrets, to which you are blind. Lift your blindfold under{' '}
      <Link href="/organise">Organise</Link>, or ask another organiser.
    </Notice>
  );
}
