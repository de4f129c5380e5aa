import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { nextOrders } from '../../../games/star-campaign/campaign.ts';
import { armiesOf, PRIMARY_SHIP, type Realm } from '../../../games/star-campaign/realm.ts';
import { capitalised } from '../../../season/words.ts';
import { Side } from '../../season/side.tsx';
import { Check, NumberField, SelectField } from '../../shared/fields.tsx';
import { BackLink } from '../../shared/page.tsx';
import { sayBerth } from '../packet/words.ts';
import { useCampaign } from '../use-campaign.ts';
import { Amend } from './amend.tsx';
import { ArmyControls } from './army-controls.tsx';
import { planetOptions } from './places.ts';

const LIST_RULES = [
  ['STAR-9', 'Vehicles and Heavy Support'],
  ['STAR-10', 'The force chart'],
  ['STAR-11', 'Special characters, allies and wargear'],
  ['STAR-12', 'Who leads each army'],
] as const;

function Affairs({ realm }: { realm: Realm }): ReactElement {
  const { view } = useCampaign();
  const { seat, bombardments, groundedIn, waived } = realm;
  const [firstFind] = realm.items;
  const omen = view.secrets?.omens[seat] ?? '';
  const events = [
    ['', 'As the dice fall'] as const,
    ['none', 'None'] as const,
    ...view.settings.events.map(({ id, name }) => [id, name] as const),
  ];
  return (
    <section className="card stack tight">
      <Amend
        label={`Next random event: ${events.find(([id]) => id === omen)?.[1].toLowerCase()}`}
        title="Their next random event"
        first={{ event: omen }}
        action={({ event }) => ({ type: 'choose-event', seat, event: event || null })}
      >
        {({ event }, change) => (
          <SelectField
            label="Event"
            value={event}
            options={events}
            onChange={(id) => change({ event: id })}
          />
        )}
      </Amend>
      <Amend
        label="Supply, bombardments, waivers"
        first={{
          supply: undefined as number | undefined,
          bombardments,
          grounded: groundedIn === nextOrders(view),
          waived,
        }}
        action={(changes) => ({ type: 'amend-realm', seat, ...changes })}
      >
        {(values, change) => (
          <>
            <NumberField
              label="SP to add to their next budget"
              hint="A negative number takes them away."
              inputMode="text"
              value={values.supply}
              onChange={(supply) => change({ supply })}
            />
            <NumberField
              label="Bombardments"
              min={0}
              value={values.bombardments}
              onChange={(count = 0) => change({ bombardments: count })}
            />
            <Check
              label="They cannot move with their next orders"
              value={values.grounded}
              onChange={(grounded) => change({ grounded })}
            />
            <fieldset>
              <legend className="label">List rules that are waived for them</legend>
              {LIST_RULES.map(([rule, about]) => (
                <Check
                  key={rule}
                  label={about}
                  hint={rule}
                  value={values.waived.includes(rule)}
                  onChange={(on) =>
                    change({
                      waived: on
                        ? [...values.waived, rule]
                        : values.waived.filter((other) => other !== rule),
                    })
                  }
                />
              ))}
            </fieldset>
          </>
        )}
      </Amend>
      {firstFind && (
        <Amend
          label="Take back a find"
          first={{ item: firstFind.id }}
          action={({ item }) => ({ type: 'amend-realm', seat, withdrawn: [item] })}
        >
          {({ item }, change) => (
            <SelectField
              label="Find"
              value={item}
              options={realm.items.map(({ id, name }) => [id, name])}
              onChange={(id) => change({ item: id })}
            />
          )}
        </Amend>
      )}
    </section>
  );
}

function Ships({ realm: { seat, ships } }: { realm: Realm }): ReactElement {
  const { view } = useCampaign();
  const planets = planetOptions(view);
  const placing = (label: string, ship?: string): ReactElement => (
    <Amend
      label={label}
      first={{ planet: ships[ship ?? PRIMARY_SHIP]?.planet ?? planets[0]?.[0] ?? '' }}
      action={({ planet }) => ({ type: 'place-ship', seat, ship, planet })}
    >
      {({ planet }, change) => (
        <SelectField
          label="At"
          value={planet}
          options={planets}
          onChange={(id) => change({ planet: id })}
        />
      )}
    </Amend>
  );
  return (
    <section className="card stack tight" aria-label="Ships">
      <h3>Ships</h3>
      {Object.values(ships).map((ship) => (
        <div key={ship.id} className="row">
          <span className="grow small">
            {capitalised(ship.name)}, {sayBerth(view, ship)}
          </span>
          {placing('Move', ship.id)}
          {ship.id !== PRIMARY_SHIP && (
            <Amend
              look="danger"
              label="Destroy"
              title={`Destroy ${ship.name}, and any army aboard?`}
              first={{}}
              action={() => ({ type: 'destroy-ship', seat, ship: ship.id })}
            />
          )}
        </div>
      ))}
      {placing('Give a ship')}
    </section>
  );
}

/** CLUB-9: everything of one player's that an organiser can change. */
export function RealmControls({ params }: { params: { seat: string } }): ReactElement {
  const { view } = useCampaign();
  const realm = view.secrets && view.packets[params.seat]?.realm;
  if (!realm) return <Redirect to="/organise" replace />;
  return (
    <>
      <div>
        <BackLink href="/organise">Organise</BackLink>
        <h2>
          <Side seat={realm.seat} />
        </h2>
      </div>
      <Affairs realm={realm} />
      {armiesOf(realm).map((army) => (
        <ArmyControls key={army.id} realm={realm} army={army} />
      ))}
      <Ships realm={realm} />
    </>
  );
}
