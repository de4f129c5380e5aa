import type { ReactElement } from 'react';
import { allianceBetween } from '../../../games/star-campaign/alliances.ts';
import { raceOf } from '../../../games/star-campaign/campaign.ts';
import type { Realm } from '../../../games/star-campaign/realm.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { nameOf } from '../../../season/season.ts';
import { Side } from '../../season/side.tsx';
import { Act } from '../../shared/commands.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { useCampaign } from '../use-campaign.ts';

const LEVELS = {
  'battle-brothers': 'Battle Brothers',
  convenience: 'Allies of Convenience',
  desperate: 'Desperate Allies',
};

function Parley({ realm, other }: { realm: Realm; other: SeatId }): ReactElement {
  const { view } = useCampaign();
  const { seat, allies, courting, suitors, breaking } = realm;
  const level = allianceBetween(view, seat, other);
  const [ally, renounce] = [
    { type: 'ally', seat, other },
    { type: 'renounce', seat, other },
  ];
  const words = (text: string): ReactElement => <p className="small">{text}</p>;
  if (breaking.includes(other))
    return words('Your alliance ends with the next orders. They do not know.');
  if (allies.includes(other)) {
    const confirm = {
      title: `End the alliance with ${nameOf(view, other)}?`,
      text: 'It ends when the next orders are carried out, and they learn of it only then.',
    };
    return (
      <div className="row spread">
        <span className="tag good">Allied{level && `, as ${LEVELS[level]}`}</span>
        <Act look="danger" action={renounce} confirm={confirm}>
          End it
        </Act>
      </div>
    );
  }
  if (!level && !(other in view.races)) return words('They have not chosen a race yet.');
  if (!level && !(seat in view.races)) return words('Choose your race first.');
  if (!level) return words('Your races cannot ally.');
  if (suitors.includes(other)) {
    return (
      <div className="row">
        <span className="grow small">They offer to be {LEVELS[level]}.</span>
        <Act look="primary" action={ally}>
          Accept
        </Act>
        <Act action={renounce}>Decline</Act>
      </div>
    );
  }
  return courting.includes(other) ? (
    <Act action={renounce}>Take back your offer</Act>
  ) : (
    <Act action={ally}>Offer to be {LEVELS[level]}</Act>
  );
}

/** STAR-36. */
export function Rivals(): ReactElement {
  const { view, packet, player } = useCampaign();
  const others = Object.keys(view.seats).filter((seat) => seat !== player?.id);
  return (
    <section className="card stack tight" aria-label="Other players">
      <h3>
        Other players <RuleLink rule="STAR-36" />
      </h3>
      <ul className="ruled">
        {others.map((other) => (
          <li key={other} className="stack tight">
            <p className="row spread">
              <Side seat={other} />
              {other in view.races && (
                <span className="faint small">{raceOf(view, other).name}</span>
              )}
            </p>
            {packet && view.status === 'running' && <Parley realm={packet.realm} other={other} />}
          </li>
        ))}
      </ul>
    </section>
  );
}
