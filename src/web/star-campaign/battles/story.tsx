import type { ReactElement } from 'react';
import type { Battle, Claim } from '../../../games/star-campaign/battles/battle.ts';
import { API } from '../../shared/api.ts';
import { sayFacilities } from '../packet/words.ts';
import { useCampaign } from '../use-campaign.ts';

export function Photo({
  battle,
  photo,
}: {
  battle: Battle;
  photo: string | undefined;
}): ReactElement | null {
  const { path } = useCampaign();
  if (!photo) return null;
  return (
    <img
      className="battle-photo"
      src={`${API}${path}/pictures/${photo}`}
      alt={`A scene from ${battle.title}`}
      loading="lazy"
    />
  );
}

/** What a report says besides who won. */
export function Story({
  battle,
  claim: { story, photo, ruined = {} },
}: {
  battle: Battle;
  claim: Claim;
}): ReactElement {
  const { settings } = useCampaign().view;
  return (
    <>
      {Object.keys(ruined).length > 0 && (
        <p className="small">Destroyed: {sayFacilities(settings, ruined)}.</p>
      )}
      {story && <p className="prose">{story}</p>}
      <Photo battle={battle} photo={photo} />
    </>
  );
}
