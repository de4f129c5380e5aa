import { type ReactElement, useState } from 'react';
import type { SecretAbility } from '../../../games/star-campaign/abilities.ts';
import type { CampaignView } from '../../../games/star-campaign/view.ts';
import { ReasonField } from '../../season/reason-field.tsx';
import { Act, ActionForm } from '../../shared/commands.tsx';
import { Check, NumberField, SelectField, TextArea, TextField } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { GrantField } from '../editor/table-fields.tsx';
import { sayEffects } from '../packet/words.ts';
import { useCampaign } from '../use-campaign.ts';

const NUMBERS = [
  ['supply', 'SP a turn'],
  ['armyCost', 'Cost of armies, ±%'],
  ['buildingCost', 'Cost of building, ±%'],
  ['bombardmentCost', 'Cost of bombardments, ±%'],
  ['laserCost', 'Cost of lasers, ±%'],
  ['journeys', 'Turns added to journeys'],
  ['detection', 'Added to rolls to find scouts'],
  ['concealment', 'Taken from rolls to find theirs'],
] as const;

function holdersIn({
  seats,
  settings,
}: CampaignView): { holder: SecretAbility['holder']; name: string }[] {
  return [
    ...Object.values(seats).map(({ id, name }) => ({ holder: { seat: id }, name })),
    ...settings.races.map(({ id, name }) => ({
      holder: { race: id },
      name: `Whoever plays ${name}`,
    })),
  ];
}

const same = (one: object, other: object): boolean => JSON.stringify(one) === JSON.stringify(other);

function AbilityForm({
  earlier,
  onDone,
}: {
  earlier?: SecretAbility;
  onDone(): void;
}): ReactElement {
  const holders = holdersIn(useCampaign().view);
  const [ability, setAbility] = useState(
    earlier ?? { name: '', text: '', holder: holders[0]?.holder ?? { race: '' } },
  );
  const [reason, setReason] = useState('');
  const change = (changes: Partial<SecretAbility>): void => setAbility({ ...ability, ...changes });
  return (
    <>
      <ActionForm
        action={{ type: 'set-ability', name: earlier?.name ?? ability.name, ability, reason }}
        submit="Save"
        onDone={onDone}
      >
        <TextField
          label="Name"
          maxLength={60}
          value={ability.name}
          onChange={(name) => change({ name })}
          required
        />
        <SelectField
          label="Given to"
          value={holders.findIndex(({ holder }) => same(holder, ability.holder))}
          options={holders.map(({ name }, place) => [place, name])}
          onChange={(place) => change({ holder: holders[place]?.holder })}
        />
        <TextArea
          label="Text"
          hint="It goes in their packets and briefings."
          maxLength={2000}
          value={ability.text}
          onChange={(text) => change({ text })}
        />
        <div className="columns">
          {NUMBERS.map(([key, label]) => (
            <NumberField
              key={key}
              label={label}
              inputMode="text"
              placeholder="0"
              value={ability[key]}
              onChange={(value) => change({ [key]: value })}
            />
          ))}
        </div>
        <GrantField
          label="Special rule for all their units"
          value={ability.grants}
          onChange={(grants) => change({ grants })}
        />
        <Check
          label="May land at rural locations"
          value={ability.landsAnywhere ?? false}
          onChange={(landsAnywhere) => change({ landsAnywhere })}
        />
        <Check
          label="Ignores defence lasers"
          value={ability.ignoresLasers ?? false}
          onChange={(ignoresLasers) => change({ ignoresLasers })}
        />
        <ReasonField value={reason} onChange={setReason} />
      </ActionForm>
      {earlier && (
        <Act
          look="danger"
          action={{ type: 'set-ability', name: earlier.name, ability: null, reason }}
          onDone={onDone}
        >
          Take it away
        </Act>
      )}
    </>
  );
}

export function Abilities({ abilities }: { abilities: SecretAbility[] }): ReactElement {
  const holders = holdersIn(useCampaign().view);
  return (
    <section className="card stack tight" aria-label="Secret abilities">
      <h2>
        Secret abilities <RuleLink rule="STAR-6" />
      </h2>
      <ul className="ruled">
        {abilities.map((ability) => (
          <li key={ability.name} className="row nowrap">
            <div className="grow">
              <b>{ability.name}</b>
              <p className="faint small">
                {[
                  holders.find(({ holder }) => same(holder, ability.holder))?.name,
                  ...sayEffects(ability),
                ].join('. ')}
              </p>
            </div>
            <SheetButton
              look="quiet"
              label="Edit"
              aria-label={`Edit ${ability.name}`}
              title={ability.name}
            >
              {(close) => <AbilityForm earlier={ability} onDone={close} />}
            </SheetButton>
          </li>
        ))}
      </ul>
      <SheetButton label="Give an ability" title="A secret ability">
        {(close) => <AbilityForm onDone={close} />}
      </SheetButton>
    </section>
  );
}
