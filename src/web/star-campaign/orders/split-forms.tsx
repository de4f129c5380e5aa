import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import { lacksProfile } from '../../../forces/checks/evidence.ts';
import { unitTitle } from '../../../forces/units.ts';
import type { Location } from '../../../games/star-campaign/map/star-map.ts';
import { type Army, armiesOf, planetUnder, type Ship } from '../../../games/star-campaign/realm.ts';
import { familyOf, has } from '../../../games/star-campaign/troops.ts';
import { Check, NumberField, SelectField, TextField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import type { Draft } from './draft.tsx';
import { OrderButton, OrderForm } from './order-controls.tsx';

interface SplitProps {
  draft: Draft;
  /** The army that a garrison leaves, or the ship that a new army is raised on. */
  origin: { from: Army } | { ship: Ship };
}

function freeId({ plan, packet }: Draft): string {
  let number = 1;
  const idOf = (): string => `army-${plan.desk.atlas.turn}-${number}`;
  while (idOf() in plan.desk.realm.armies || idOf() in packet.realm.armies) number++;
  return idOf();
}

function SplitForm({ draft, origin }: SplitProps): ReactElement {
  const { atlas } = draft.plan.desk;
  const { realm } = draft.packet;
  const [, navigate] = useLocation();
  const ship = 'ship' in origin ? origin.ship : undefined;
  const sources =
    'from' in origin
      ? [origin.from]
      : armiesOf(realm).filter(
          (army) => army.role !== 'scouts' && planetUnder(atlas, realm, army) === ship?.planet,
        );
  const [army] = useState(() => freeId(draft));
  const [name, setName] = useState(
    ship
      ? 'Second Army'
      : `${atlas.locations[sources[0]?.at.location ?? '']?.name} garrison`.slice(0, 40),
  );
  const [size, setSize] = useState<number | undefined>(ship ? 500 : 250);
  const [fromId, setFrom] = useState(sources[0]?.id ?? '');
  const [chosen, setChosen] = useState<string[]>([]);
  const source = realm.armies[fromId];
  const units = source?.units.filter(({ id, partOf }) => !partOf && id !== realm.primaryHq) ?? [];
  const leaving = units
    .filter(({ id }) => chosen.includes(id))
    .flatMap((unit) => familyOf(source?.units ?? [], unit).map(({ id }) => id));
  return (
    <OrderForm
      draft={draft}
      order={{
        type: 'split',
        army,
        name: name.trim(),
        size: size ?? 0,
        ship: ship?.id,
        from: ship && leaving.length === 0 ? undefined : fromId,
        units: leaving,
      }}
      submit="Next: write its list"
      onDone={() => navigate(`/orders/list/${army}`)}
    >
      <TextField
        label="Name"
        maxLength={40}
        pattern=".*\S.*"
        value={name}
        onChange={setName}
        required
      />
      <NumberField
        label="Size, in points"
        hint="Its ceiling, until it rejoins another army."
        min={1}
        max={100_000}
        value={size}
        onChange={setSize}
        required
      />
      {sources.length > 1 && (
        <SelectField
          label="Takes units from"
          value={fromId}
          options={sources.map((each) => [each.id, each.name])}
          onChange={setFrom}
        />
      )}
      {units.length > 0 && (
        <fieldset>
          <legend className="label">Units of {source?.name} that go with it</legend>
          {units.map((unit) => (
            <Check
              key={unit.id}
              label={unitTitle(unit)}
              hint={`${unit.points} points${unit.id in realm.fixed ? ', fixed' : ''}`}
              value={chosen.includes(unit.id)}
              onChange={(on) =>
                setChosen(on ? [...chosen, unit.id] : chosen.filter((id) => id !== unit.id))
              }
            />
          ))}
        </fieldset>
      )}
    </OrderForm>
  );
}

/** STAR-20 to STAR-22. */
export function SplitButton({ draft, origin }: SplitProps): ReactElement {
  const title =
    'ship' in origin
      ? `Raise an army aboard ${origin.ship.name}`
      : `Leave a garrison from ${origin.from.name}`;
  return (
    <SheetButton label={title} title={title}>
      {() => <SplitForm draft={draft} origin={origin} />}
    </SheetButton>
  );
}

/** STAR-18. */
export function ScoutButton({
  draft,
  location,
}: {
  draft: Draft;
  location: Location;
}): ReactElement | null {
  const { desk } = draft.plan;
  const { atlas, before } = desk;
  const scouts = armiesOf(desk.realm)
    .filter(
      (army) =>
        army.role !== 'scouts' &&
        planetUnder(atlas, before, before.armies[army.id] ?? army) === location.planet,
    )
    .flatMap((army) => army.units.map((unit) => ({ army, unit })))
    .filter(
      ({ unit }) =>
        unit.id !== desk.realm.primaryHq &&
        !unit.partOf &&
        (has(desk, unit, 'scouts', 'infiltrate') || lacksProfile(unit)),
    );
  if (scouts.length === 0) return null;
  return (
    <SheetButton label="Send scouts" title={`Scout ${location.name}`}>
      {(close) => (
        <>
          <p>A unit with Scouts or Infiltrate reports what is there, without fighting.</p>
          {scouts.map(({ army, unit }) => (
            <OrderButton
              key={unit.id}
              draft={draft}
              orders={[{ type: 'scout', army: army.id, unit: unit.id, to: location.id }]}
              onDone={close}
            >
              Send {unitTitle(unit)}
            </OrderButton>
          ))}
        </>
      )}
    </SheetButton>
  );
}
