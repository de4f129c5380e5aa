import type { ReactElement } from 'react';
import type { UnitReport } from '../../../battle/report.ts';
import { unwaived } from '../../../forces/checks/waivers.ts';
import { possessive } from '../../../forces/checks/wording.ts';
import { sizeOf } from '../../../games/map-campaign/battle-size.ts';
import type { Battle, Claim, Presence } from '../../../games/map-campaign/campaign.ts';
import { type Victory, victoryIn } from '../../../games/map-campaign/victory.ts';
import type { CampaignView } from '../../../games/map-campaign/view.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { nameOf } from '../../../season/season.ts';
import type { ClaimFieldsProps, Claims, OwnUnitsProps } from '../../season/paperwork/claims.ts';
import { WhoWon } from '../../season/paperwork/who-won.tsx';
import { Side } from '../../season/side.tsx';
import { UnitFates, withinRules } from '../../season/unit-fates.tsx';
import { unitsBrought } from '../../season/units-brought.ts';
import { Choice, NumberField, type Options } from '../../shared/fields.tsx';
import { Notice, RuleLink } from '../../shared/notice.tsx';
import { useCampaign, victoryPoints } from '../use-campaign.ts';

interface SideDraft {
  seat: SeatId;
  objective: Presence;
  points?: number;
  units: UnitReport[];
}

interface Draft {
  size?: number;
  victor: SeatId | null;
  sides: SideDraft[];
}

const PRESENCES: Options<Presence> = [
  ['none', 'Nothing'],
  ['weak', 'A weak unit'],
  ['strong', 'A strong unit'],
];

function claimOf({ size, victor, sides }: Draft): Claim {
  const said = sides.map(({ seat, points = 0, ...rest }) => [seat, { ...rest, points }]);
  return { size, victor, sides: Object.fromEntries(said) };
}

function victoryOf(view: CampaignView, battle: Battle, draft: Draft): Victory {
  return victoryIn(battle, claimOf(draft), view.settings.victoryMargin);
}

function OwnUnits({ won, units, onChange }: OwnUnitsProps<Battle>): ReactElement | null {
  const { system } = useCampaign().view.settings.experience;
  return system === 'off' ? null : <UnitFates {...{ system, won, units, onChange }} />;
}

/** CLUB-8: said before the form is filled in, rather than when it is sent. */
function OwnListWarning({ battle, size }: { battle: Battle; size?: number }): ReactElement | null {
  const { view, sideIn } = useCampaign();
  const brought = view.brought[battle.id]?.[sideIn(battle) ?? ''];
  const [broken] = brought
    ? unwaived(brought.verdict, view.lists[brought.list]?.waivers ?? [])
    : [];
  if (!broken || size !== sizeOf(view.settings, battle)) return null;
  return (
    <Notice tone="warn">
      {broken.message} Before you can report, change your list
      {!battle.sizing && ', give the size that you played at below,'} or ask the organiser to waive
      it. <RuleLink rule={broken.rule} />
    </Notice>
  );
}

function sayFit(units: readonly UnitReport[]): string {
  if (units.length === 0) return 'optional';
  return `${units.filter(({ fate }) => fate === 'intact').length} of ${units.length} fit`;
}

function Fields({ battle, draft, onChange }: ClaimFieldsProps<Battle, Draft>): ReactElement {
  const { view } = useCampaign();
  const { winner, because, rule } = victoryOf(view, battle, draft);
  const hasOwnMission = battle.sizing?.mission !== undefined;
  const players = draft.sides.filter(({ seat }) => seat in view.seats);
  const change = (side: SideDraft, changes: Partial<SideDraft>): void =>
    onChange({
      ...draft,
      sides: draft.sides.map((other) => (other === side ? { ...side, ...changes } : other)),
    });
  return (
    <>
      <OwnListWarning battle={battle} size={draft.size} />
      {hasOwnMission && (
        <WhoWon {...{ battle, winner }} onChange={(victor) => onChange({ ...draft, victor })} />
      )}
      {(hasOwnMission ? [] : draft.sides).map((side) => (
        <Choice
          key={side.seat}
          label={
            <>
              <Side seat={side.seat} /> has on the objective
            </>
          }
          value={side.objective}
          options={PRESENCES}
          onChange={(objective) => change(side, { objective })}
        />
      ))}
      {!hasOwnMission && (
        <p className="faint small">Strong is above half strength, or a mobile vehicle.</p>
      )}
      <div className="columns bottom">
        {draft.sides.map((side) => (
          <NumberField
            key={side.seat}
            label={`${possessive(nameOf(view, side.seat))} victory points`}
            min={0}
            placeholder="0"
            value={side.points}
            onChange={(points) => change(side, { points })}
          />
        ))}
      </div>
      {!hasOwnMission && (
        <p className="faint small">
          The cost of enemy units destroyed, and half for those at half strength. They matter only
          if nobody holds the objective. <RuleLink rule="CORE-107" />
        </p>
      )}
      <Notice tone={winner ? 'good' : 'warn'}>
        <b>{winner ? `${nameOf(view, winner)} wins` : 'A draw'}</b>, {because}.{' '}
        <RuleLink rule={rule} />
      </Notice>
      {view.settings.experience.system !== 'off' &&
        players.map((side) => (
          <details key={side.seat} className="card">
            <summary>
              {possessive(nameOf(view, side.seat))} units{' '}
              <span className="faint small">{sayFit(side.units)}</span>
            </summary>
            <OwnUnits
              {...side}
              battle={battle}
              won={winner === side.seat}
              onChange={(units) => change(side, { units })}
            />
          </details>
        ))}
      {battle.against !== 'guard' && !battle.sizing && (
        <NumberField
          label="Played at, in points a side"
          value={draft.size}
          onChange={(size) => onChange({ ...draft, size })}
        />
      )}
    </>
  );
}

/** Without a list, the units that have a record are the best guess at who fought. */
function usualUnits(view: CampaignView, battle: Battle, seat: SeatId): UnitReport[] {
  const brought = unitsBrought(view, battle, seat);
  const records = view.veterans[seat] ?? [];
  return (brought.length > 0 ? brought : records).map(({ name, vehicle }) => ({
    name,
    vehicle,
    fate: 'intact',
    column: records.find((record) => record.name === name)?.column,
  }));
}

export const claims: Claims<CampaignView, Battle, Draft> = {
  draft(view, battle, earlier) {
    const claim = earlier?.claim as Claim | undefined;
    return {
      victor: earlier?.winner ?? null,
      size: claim?.size ?? sizeOf(view.settings, battle),
      sides: battle.sides.map((seat) => ({
        seat,
        objective: 'none',
        ...claim?.sides[seat],
        units: earlier?.units[seat] ?? usualUnits(view, battle, seat),
      })),
    };
  },
  claim(view, battle, draft) {
    const { system } = view.settings.experience;
    const { winner } = victoryOf(view, battle, draft);
    const sides = draft.sides.map((side) => ({
      ...side,
      units: system === 'off' ? [] : withinRules(system, side.units, winner === side.seat),
    }));
    return claimOf({ ...draft, sides });
  },
  Fields,
  OwnUnits,
  scores: victoryPoints,
  unit: 'VP',
  unfought: 'Neither side is to blame, so it is a draw, and no unit gains experience.',
};
