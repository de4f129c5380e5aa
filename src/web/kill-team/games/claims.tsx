import type { ReactElement } from 'react';
import type { Claim, Pairing } from '../../../games/kill-team/league/league.ts';
import type { LeagueView } from '../../../games/kill-team/league/view.ts';
import { nameOf } from '../../../season/season.ts';
import type { ClaimFieldsProps, Claims } from '../../season/paperwork/claims.ts';
import { Choice, NumberField } from '../../shared/fields.tsx';
import { useLeague } from '../use-league.ts';

const DRAW = 'draw';

export function PointsDestroyed(props: ClaimFieldsProps<Pairing, Claim>): ReactElement {
  const { battle, draft, onChange } = props;
  const { view } = useLeague();
  function count(seat: string, points: number | undefined): void {
    const { [seat]: _, ...others } = draft.destroyed;
    onChange({
      ...draft,
      destroyed: points === undefined ? others : { ...others, [seat]: points },
    });
  }
  return (
    <fieldset className="stack tight">
      <legend className="label">Enemy points destroyed</legend>
      <div className="columns bottom">
        {battle.sides.map((seat) => (
          <NumberField
            key={seat}
            label={`By ${nameOf(view, seat)}`}
            min={0}
            value={draft.destroyed[seat]}
            onChange={(points) => count(seat, points)}
          />
        ))}
      </div>
      <p className="faint small">These only break ties. Left empty, they count as 0.</p>
    </fieldset>
  );
}

function Fields(props: ClaimFieldsProps<Pairing, Claim>): ReactElement {
  const { battle, draft, onChange } = props;
  const { view } = useLeague();
  return (
    <>
      <Choice
        label="Who won?"
        value={draft.winner ?? DRAW}
        options={[
          ...battle.sides.map((seat) => [seat, nameOf(view, seat)] as const),
          [DRAW, 'A draw'],
        ]}
        onChange={(winner) => onChange({ ...draft, winner: winner === DRAW ? null : winner })}
      />
      <PointsDestroyed {...props} />
    </>
  );
}

export const claims: Claims<LeagueView, Pairing, Claim> = {
  draft: (_view, _game, earlier) => ({
    winner: earlier?.winner ?? null,
    destroyed: earlier?.score ?? {},
  }),
  Fields,
  claim: (_view, _game, draft) => draft,
  scores: ({ standings }) => Object.fromEntries(standings.map(({ seat, vp }) => [seat, vp])),
  unit: 'VP',
  unfought: 'It counts as a draw.',
};
