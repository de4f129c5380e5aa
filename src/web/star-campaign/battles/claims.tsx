import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Briefing } from '../../../battle/briefing.ts';
import type { Battle, Claim } from '../../../games/star-campaign/battles/battle.ts';
import { judgeVictory } from '../../../games/star-campaign/battles/victory.ts';
import { withFacility } from '../../../games/star-campaign/facilities.ts';
import type { CampaignView } from '../../../games/star-campaign/view.ts';
import { sayTeam } from '../../../season/outcome.ts';
import type { ClaimFieldsProps, Claims } from '../../season/paperwork/claims.ts';
import { WhoWon } from '../../season/paperwork/who-won.tsx';
import { useTask } from '../../shared/api.ts';
import { Button, FileButton } from '../../shared/button.tsx';
import { NumberField, TextArea } from '../../shared/fields.tsx';
import { ErrorNotice, Notice, RuleLink } from '../../shared/notice.tsx';
import { uploadPhoto } from '../../shared/pictures.ts';
import { Fold } from '../../shared/setting-fields.tsx';
import { Stepper } from '../../shared/stepper.tsx';
import { type OpenCampaign, supplies, useCampaign } from '../use-campaign.ts';
import { Photo } from './story.tsx';

type Draft = Omit<Claim, 'scores'> & { scores: Partial<Claim['scores']> };

const SCORED_IN: Record<string, string> = {
  annihilation: 'kill points',
  'seize-ground': 'objectives held',
  'capture-and-control': 'objectives held',
  planetfall: 'objectives held',
};

/** The viewer's own or, for an organiser who sees secrets, any side's. */
export function briefingFor(
  { view, packet, actingFor }: OpenCampaign,
  { id }: Battle,
): Briefing | undefined {
  const anyone = actingFor
    ? undefined
    : Object.values(view.packets).find(({ engagements }) => id in engagements);
  return (
    packet?.engagements[id]?.briefing ?? view.briefings[id] ?? anyone?.engagements[id]?.briefing
  );
}

function claimOf({ teams }: Battle, draft: Draft): Claim {
  const scores = Object.fromEntries(
    teams.map(([leader = '']) => [leader, draft.scores[leader] ?? 0]),
  );
  return { ...draft, scores, story: draft.story?.trim() || undefined };
}

/** Whoever has no briefing does not know what stood there, so is offered everything. */
function Ruins({ battle, draft, onChange }: ClaimFieldsProps<Battle, Draft>): ReactElement | null {
  const campaign = useCampaign();
  const briefing = briefingFor(campaign, battle);
  const ruined = draft.ruined ?? {};
  const kinds = campaign.view.settings.facilities.flatMap(({ id, name }) => {
    const count = briefing?.rules.find(({ parameters }) => parameters?.facility === id)?.parameters
      ?.count;
    return briefing && !count ? [] : { id, name, most: count ? Number(count) : undefined };
  });
  if (battle.kind !== 'location' || kinds.length === 0) return null;
  return (
    <Fold title="Facilities destroyed">
      {kinds.map(({ id, name, most }) => (
        <Stepper
          key={id}
          label={name}
          value={ruined[id] ?? 0}
          most={most}
          onChange={(count) =>
            onChange({ ...draft, ruined: withFacility(ruined, id, count - (ruined[id] ?? 0)) })
          }
        />
      ))}
    </Fold>
  );
}

function Fields(props: ClaimFieldsProps<Battle, Draft>): ReactElement {
  const { battle, draft, onChange } = props;
  const campaign = useCampaign();
  const { view, path } = campaign;
  const terms = briefingFor(campaign, battle)?.mission ?? [];
  const isSkirmish = terms.some(({ parameters }) => parameters?.skirmish);
  const mission = terms.find(({ parameters }) => parameters?.mission)?.parameters?.mission;
  const [ahead] = Object.entries(draft.scores).find(([, score]) => score) ?? [];
  const { winner, because, rule } = judgeVictory(battle, claimOf(battle, draft).scores);
  const upload = useTask((file: File) => uploadPhoto(path, file), {
    onDone: (photo) => onChange({ ...draft, photo }),
  });
  return (
    <>
      {isSkirmish ? (
        <WhoWon
          battle={battle}
          winner={ahead ?? null}
          onChange={(won) => onChange({ ...draft, scores: won ? { [won]: 1 } : {} })}
        />
      ) : (
        <>
          <div className="columns bottom">
            {battle.teams.map(([leader = '', ...allies]) => (
              <NumberField
                key={leader}
                label={`Score of ${sayTeam(view, [leader, ...allies])}`}
                min={0}
                placeholder="0"
                value={draft.scores[leader]}
                onChange={(score) =>
                  onChange({ ...draft, scores: { ...draft.scores, [leader]: score } })
                }
              />
            ))}
          </div>
          <p className="faint small">
            In {SCORED_IN[`${mission}`] ?? 'objectives held, or kill points'}.
          </p>
        </>
      )}
      <Notice tone="good">
        <b>{sayTeam(view, battle.teams.find((team) => team.includes(winner)) ?? [])} wins</b>,{' '}
        {because}. <RuleLink rule={rule} />
      </Notice>
      <Ruins {...props} />
      <Fold title="A story and a photo for the news">
        <TextArea
          label="What happened?"
          hint="Everyone will read it."
          rows={4}
          maxLength={2000}
          value={draft.story ?? ''}
          onChange={(story) => onChange({ ...draft, story })}
        />
        <Photo battle={battle} photo={draft.photo} />
        <div className="row fill">
          <FileButton accept="image/png,image/jpeg,image/webp" onFile={upload.run}>
            <Camera /> {upload.busy ? 'Sending…' : draft.photo ? 'Change the photo' : 'Add a photo'}
          </FileButton>
          {draft.photo && (
            <Button onClick={() => onChange({ ...draft, photo: undefined })}>Remove it</Button>
          )}
          <ErrorNotice error={upload.error} />
        </div>
      </Fold>
    </>
  );
}

export const claims: Claims<CampaignView, Battle, Draft> = {
  draft: (_view, _battle, earlier) => (earlier?.claim as Claim | undefined) ?? { scores: {} },
  claim: (_view, battle, draft) => claimOf(battle, draft),
  Fields,
  scores: supplies,
  unit: 'supply',
  unfought: 'The defender wins, and nobody takes casualties or gains an ability.',
};
