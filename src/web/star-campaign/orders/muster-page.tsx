import { clamp } from 'es-toolkit';
import { BookOpen, FolderOpen } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { Link, Redirect, useLocation } from 'wouter';
import type { Unit } from '../../../forces/army-list.ts';
import { takesSlot } from '../../../forces/checks/force-chart.ts';
import { possessive } from '../../../forces/checks/wording.ts';
import { emptyList, finished } from '../../../forces/edit-list.ts';
import { chartSlot, totalPoints, unitTitle } from '../../../forces/units.ts';
import { unitsOnChart, verdictOn } from '../../../games/star-campaign/orders/list-checks.ts';
import type { OrderOf } from '../../../games/star-campaign/orders/order.ts';
import { planOf } from '../../../games/star-campaign/orders/plan.ts';
import { type Army, armyOf, type Muster } from '../../../games/star-campaign/realm.ts';
import { commandersOf, pointsOf } from '../../../games/star-campaign/troops.ts';
import { QuickEditor } from '../../lists/editor/quick-editor.tsx';
import ListPicker from '../../lists/list-picker.tsx';
import { VerdictPanel } from '../../lists/verdict/verdict-panel.tsx';
import { Button } from '../../shared/button.tsx';
import { Check, NumberField, TextField } from '../../shared/fields.tsx';
import { useKept } from '../../shared/kept.ts';
import { RuleLink } from '../../shared/notice.tsx';
import { BackLink } from '../../shared/page.tsx';
import { Fold } from '../../shared/setting-fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { useCampaign } from '../use-campaign.ts';
import type { Draft } from './draft.tsx';
import { Objection } from './order-controls.tsx';
import { companies, lessFixed, setApart } from './reinforcements.ts';

type Written = Muster & { name: string };

const IN_THE_VERDICT = ['illegal-list', 'open-question', 'no-units'];

function FixedUnits({ units }: { units: Unit[] }): ReactElement | null {
  if (units.length === 0) return null;
  return (
    <section className="card stack tight">
      <h3>
        Fixed units <RuleLink rule="STAR-14" />
      </h3>
      <ul className="ruled small">
        {units.map((unit) => (
          <li key={unit.id} className="row spread nowrap">
            {unitTitle(unit)} <span>{unit.points}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function MusterForm({ draft, army }: { draft: Draft; army: Army }): ReactElement {
  const { id: game, view } = useCampaign();
  const [here, navigate] = useLocation();
  const { realm } = draft.plan.desk;
  const fixed = army.units.filter(({ id }) => id in draft.packet.realm.fixed);
  const [kept, keep] = useKept<Written>(`muster-${game}-${realm.seat}-${view.turn}-${army.id}`);
  const { name, answers, psyker, technician } = army;
  const begun = kept ?? { name, answers, psyker, technician, units: army.units };
  // A find or an organiser can fix a unit while its list is half written.
  const isFixed = (unit: Unit): boolean =>
    fixed.some((other) => other.id === unit.id && unitTitle(other) === unitTitle(unit));
  const written = { ...begun, units: begun.units.filter((unit) => !isFixed(unit)) };
  const change = (changes: Partial<Written>): void => keep({ ...written, ...changes });
  const settled = { ...realm, fixed: draft.packet.realm.fixed };
  const replace = (units: Unit[], answered = {}): void =>
    change({ units: setApart(settled, army, units), answers: { ...written.answers, ...answered } });
  const objections = useRef<HTMLDivElement>(null);
  const list = { ...emptyList(name), army: draft.plan.desk.race.name, units: written.units };

  const order: OrderOf<'muster'> = {
    ...written,
    type: 'muster',
    army: army.id,
    name: written.name.trim() || name,
    units: setApart(settled, army, finished(list).units),
  };
  const plan = draft.planWith(order);
  const mustered = armyOf(plan.desk.realm, army.id);
  const verdict = verdictOn(plan.desk, mustered);
  const faults = [
    plan.refused.get(order) ?? [],
    plan.faults.filter(
      ({ code, rule }) =>
        !IN_THE_VERDICT.includes(code) && !verdict.violations.some((each) => each.rule === rule),
    ),
  ].flat();
  const paid = pointsOf(plan.desk.realm, mustered);
  const spare = Math.min(plan.account.left, (army.ceiling ?? Infinity) - paid);
  const budget = totalPoints(mustered) - totalPoints({ units: fixed }) + spare;
  const wish = new URLSearchParams({
    build: 'star-campaign',
    points: `${budget}`,
    army: list.army,
    from: `/games/${game}${here}`,
  });
  for (const unit of unitsOnChart(plan.desk, mustered).filter(isFixed).filter(takesSlot))
    wish.append('fixed', chartSlot(unit.slot) ?? '');
  // A player who starts over their budget must be able to cut one army at a time.
  const overBudget = plan.account.left < Math.min(0, draft.plan.account.left);
  const overCeiling =
    plan.faults.some(({ code }) => code === 'over-ceiling') && paid > (army.ceiling ?? Infinity);
  const barred =
    !verdict.legal ||
    verdict.toConfirm.length > 0 ||
    plan.refused.has(order) ||
    overBudget ||
    overCeiling ||
    mustered.units.length === 0;

  return (
    <>
      <div>
        <BackLink href="/orders">Orders</BackLink>
        <h2>{possessive(name)} list</h2>
        {army.ceiling && <p className="faint small">Up to {army.ceiling} points.</p>}
      </div>
      <FixedUnits units={fixed} />
      {view.settings.lists === 'none' ? (
        <NumberField
          label={fixed.length > 0 ? 'Points besides those' : 'Points'}
          min={0}
          value={totalPoints(written)}
          onChange={(points = 0) =>
            replace(
              companies(
                clamp(points, 0, 20_000),
                commandersOf({ ...army, units: fixed }).length === 0,
              ),
            )
          }
        />
      ) : (
        <>
          <SheetButton
            look={written.units.length === 0 ? 'primary' : undefined}
            label={
              <>
                <FolderOpen /> Take it from a list or a file
              </>
            }
            title="Choose a list"
          >
            {(close) => (
              <ListPicker
                onPick={(picked) => {
                  replace(lessFixed(settled, army, picked), picked.answers);
                  close();
                }}
              />
            )}
          </SheetButton>
          {budget > 0 && (
            <Link href={`~/lists?${wish}`} className="button quiet">
              <BookOpen /> Build one from a catalogue first
            </Link>
          )}
          <QuickEditor list={list} forEvent onChange={({ units }) => change({ units })} />
        </>
      )}
      <div ref={objections} className="stack" tabIndex={-1}>
        {view.settings.lists !== 'none' && mustered.units.length > 0 && (
          <VerdictPanel
            verdict={verdict}
            waivers={[]}
            onAnswer={(key, yes) => change({ answers: { ...written.answers, [key]: yes } })}
          />
        )}
        {faults.map((reason) => (
          <Objection key={reason.message} reason={reason} />
        ))}
      </div>
      <Fold title="Name and experts">
        <TextField
          label="The army's name"
          maxLength={40}
          value={written.name}
          onChange={(typed) => change({ name: typed })}
        />
        <p className="faint small">
          A psyker and a technician each help a search. Tick them if the list does not show it.{' '}
          <RuleLink rule="STAR-61" />
        </p>
        <Check
          label="It has a psyker"
          value={written.psyker ?? false}
          onChange={(on) => change({ psyker: on })}
        />
        <Check
          label="It has a technician"
          value={written.technician ?? false}
          onChange={(on) => change({ technician: on })}
        />
      </Fold>
      <div className="desk-foot row spread nowrap">
        <p role="status">
          <b>{totalPoints(mustered)} points</b>
          <br />
          <span className="small">
            {plan.account.left < 0
              ? `${-plan.account.left} SP overspent`
              : `${plan.account.left} SP left`}
          </span>
        </p>
        {barred && mustered.units.length > 0 ? (
          <Button onClick={() => objections.current?.focus()}>
            {verdict.legal && verdict.toConfirm.length > 0 ? 'To the questions' : 'What is wrong?'}
          </Button>
        ) : (
          <Button
            look="primary"
            disabled={barred}
            onClick={() => {
              draft.add(order);
              keep(undefined);
              navigate('/orders');
            }}
          >
            Field this list
          </Button>
        )}
      </div>
    </>
  );
}

/** STAR-13. */
export default function MusterPage({
  draft,
  army: id,
}: {
  draft: Draft;
  army: string;
}): ReactElement {
  const { view } = useCampaign();
  const army = draft.plan.desk.realm.armies[id];
  if (!army || army.role === 'scouts') return <Redirect to="/orders" replace />;
  // Scouts are detached after the list is written, so they are still on it here.
  const whole = planOf(
    view,
    draft.packet,
    draft.orders.filter(({ type }) => type !== 'scout'),
  );
  return (
    <MusterForm key={id} draft={{ ...draft, plan: whole }} army={armyOf(whole.desk.realm, id)} />
  );
}
