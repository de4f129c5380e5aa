import type { ReactElement } from 'react';
import { hasProfiles } from '../../../battle/lobby/profiles.ts';
import { unitTitle } from '../../../forces/units.ts';
import type { Battle } from '../../../games/star-campaign/battles/battle.ts';
import { andList } from '../../../season/words.ts';
import { RuleLink } from '../../shared/notice.tsx';
import { useCampaign } from '../use-campaign.ts';

/** STAR-15. Said before the choice of how to fight, since bots settle a battle at once. */
export function StandIns({ battle }: { battle: Battle }): ReactElement | null {
  const { packet } = useCampaign();
  const lacking = (packet?.engagements[battle.id]?.armies ?? [])
    .flatMap((id) => packet?.realm.armies[id]?.units ?? [])
    .filter((unit) => !hasProfiles(unit));
  if (lacking.length === 0) return null;
  return (
    <p className="small">
      Your list has no profiles for {andList(lacking.map(unitTitle))}. On the virtual table, and if
      bots fight it, sample units of the same points stand in. <RuleLink rule="STAR-15" />
    </p>
  );
}
