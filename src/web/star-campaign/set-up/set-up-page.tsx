import { type ReactElement, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { ReasonField } from '../../season/reason-field.tsx';
import { ActionForm } from '../../shared/commands.tsx';
import { Notice } from '../../shared/notice.tsx';
import { Page } from '../../shared/page.tsx';
import { starMapOf } from '../organise/places.ts';
import { useCampaign } from '../use-campaign.ts';
import { MapAndRulesFields } from './map-and-rules.tsx';

export default function SetUpPage(): ReactElement {
  const { view, viewer } = useCampaign();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState(() => ({
    settings: view.settings,
    map: starMapOf(view, view.secrets),
  }));
  const [reason, setReason] = useState('');
  const begun = view.status !== 'signing-up';
  const mapFixed = begun || !view.secrets;
  if (!viewer.organiser) return <Redirect to="/" replace />;
  return (
    <Page title="Map and rules" back={['/organise', view.title]}>
      <div className="long-form">
        <ActionForm
          action={{
            type: 'set-up',
            settings: draft.settings,
            map: mapFixed ? undefined : draft.map,
            reason,
          }}
          submit="Save"
          onDone={() => navigate('/organise')}
        >
          {mapFixed && (
            <Notice>
              {view.secrets
                ? "Play has begun. To change a place, tap it on the campaign's map."
                : 'The map has secrets, so it can be changed only by an organiser who is not blind.'}
            </Notice>
          )}
          <MapAndRulesFields
            title={view.title}
            value={draft}
            players={Math.max(2, Object.keys(view.seats).length)}
            mapFixed={mapFixed}
            onChange={setDraft}
          />
          {begun && <ReasonField value={reason} onChange={setReason} />}
        </ActionForm>
      </div>
    </Page>
  );
}
