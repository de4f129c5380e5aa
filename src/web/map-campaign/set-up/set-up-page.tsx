import type { ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useTask } from '../../shared/api.ts';
import { ActionForm, useSend } from '../../shared/commands.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { Page } from '../../shared/page.tsx';
import { uploadDrawing } from '../../shared/pictures.ts';
import { Fold } from '../../shared/setting-fields.tsx';
import { CampaignBoard } from '../campaign-board.tsx';
import { MapEditor } from '../editor/map-editor.tsx';
import { SettingsForm } from '../editor/settings-form.tsx';
import { useCampaign } from '../use-campaign.ts';
import { MapMaker } from './map-maker.tsx';
import { PictureButtons, SetUpFile } from './set-up-fields.tsx';
import { useSetUp } from './use-set-up.ts';

export default function SetUpPage(): ReactElement {
  const { view, viewer, path, picture, map: current } = useCampaign();
  const [, navigate] = useLocation();
  const send = useSend();
  const begun = view.status !== 'signing-up';
  const draft = useSetUp(() => ({ settings: view.settings, map: current }), begun);
  const { settings, map, change } = draft;
  const hang = useTask(async (file: File | null) => {
    await send({ type: 'set-picture', picture: file && (await uploadDrawing(path, file)) });
  });
  if (!viewer.organiser) return <Redirect to="/" replace />;
  return (
    <Page title="Map and rules" back={['/organise', view.title]}>
      <div className="long-form">
        <ActionForm
          action={{ type: 'set-up', settings, map: begun || map === current ? undefined : map }}
          submit="Save"
          onDone={() => navigate('/organise')}
        >
          <section className="card stack" aria-label="Map">
            <h2>Map</h2>
            {begun ? (
              <>
                <CampaignBoard still />
                <p className="faint small">
                  Play has begun. To edit a sector, tap it on the campaign's map.
                </p>
              </>
            ) : (
              <>
                <Fold title="Start again with a new map">
                  <MapMaker
                    players={Math.max(2, Object.keys(view.seats).length)}
                    map={map}
                    untouched={false}
                    onMap={(drawn) => change({ map: drawn })}
                  />
                </Fold>
                <MapEditor
                  {...{ map, settings, picture }}
                  onChange={(edited) => change({ map: edited })}
                />
              </>
            )}
            <PictureButtons has={picture !== undefined} onPicture={hang.run} />
            <ErrorNotice error={hang.error} />
          </section>
          <h2>Rules and tables</h2>
          <SettingsForm settings={settings} onChange={(changed) => change({ settings: changed })} />
          <SetUpFile draft={draft} title={view.title} />
        </ActionForm>
      </div>
    </Page>
  );
}
