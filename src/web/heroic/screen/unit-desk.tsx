import { type ReactElement, useState } from 'react';
import { heading, type Point } from '../../../battle/geometry/point.ts';
import { kitOf } from '../../../battle/state/battle.ts';
import type { Change } from '../../../battle/state/choice.ts';
import type { Kit } from '../../../battle/state/kit.ts';
import { isMarked, type Model, type Pose, type Unit } from '../../../battle/state/unit.ts';
import type { ModelGroup } from '../../../forces/army-list.ts';
import { SPECIAL_RULES } from '../../../forces/vocabulary.ts';
import { type Amendment, EXTRAS } from '../../../games/heroic/battle/game-master/amendments.ts';
import { SENTRY } from '../../../games/heroic/battle/sentries/watch.ts';
import { HEROIC_SQUAD } from '../../../games/heroic/battle/squads.ts';
import type { Gift } from '../../../games/heroic/scenario/parts.ts';
import { groupOf, UnitCard } from '../../battle/panels/unit-card.tsx';
import { Pick, Picks } from '../../battle/play/picks.tsx';
import { modelName } from '../../battle/words.ts';
import { ProfileForm } from '../../lists/editor/profile-form.tsx';
import { ActionCheck, ActionForm } from '../../shared/commands.tsx';
import { SelectField } from '../../shared/fields.tsx';
import { SheetButton } from '../../shared/sheet-button.tsx';
import { GiftFields } from '../scenarios/editor/gift-fields.tsx';
import { amending, type Directing } from './use-directing.ts';

interface Props {
  directing: Directing;
  unit: Unit;
}

function changing(change: Change): Amendment {
  return { do: 'change', change };
}

function withRules(kit: Kit): ModelGroup {
  const rules = kit.rules.map((rule) => ({ name: SPECIAL_RULES[rule].name, rule }));
  return { ...groupOf(kit, 1), leader: kit.leader, rules: [...rules, ...kit.unautomated] };
}

function altering(
  { id }: Model,
  { name, type, leader = false, profile, weapons, rules, wargear }: ModelGroup,
): Amendment {
  const abilities = [...rules, ...wargear];
  return {
    do: 'alter-model',
    ...{ model: id, name, type, leader, profile, weapons },
    without: profile && EXTRAS.filter((extra) => profile[extra] === undefined),
    rules: abilities.flatMap(({ rule }) => rule ?? []),
    unautomated: abilities.filter(({ rule }) => !rule),
  };
}

function GiftForm({ model, onDone }: { model: Model; onDone(): void }): ReactElement {
  const [gift, setGift] = useState<Gift>({ name: 'New ability', secret: true, effects: [] });
  return (
    <ActionForm
      action={amending({ do: 'give-ability', models: [model.id], gift })}
      submit="Give it"
      onDone={onDone}
    >
      <GiftFields gift={gift} onChange={setGift} onRemove={onDone} />
    </ActionForm>
  );
}

function ModelTools({ directing, unit, model }: Props & { model: Model }): ReactElement {
  const { battle, amend, point, pick } = directing;
  const kit = kitOf(battle, model);
  const name = modelName(battle, unit, model);
  const subject = { unit: unit.id, model: model.id };
  const posing = (pose: Partial<Pose>): Amendment => {
    const { x, y, facing } = model;
    const poses = [{ model: model.id, x, y, facing, ...pose }];
    return changing({ what: 'move', unit: unit.id, poses });
  };
  const turning = (to: Point): Amendment => posing({ facing: heading(model, to) });
  return (
    <>
      {unit.models.length > 1 && (
        <SelectField
          label="Model"
          value={model.id}
          options={unit.models.map((each) => [each.id, modelName(battle, unit, each)])}
          onChange={(id) => pick({ unit: unit.id, model: id })}
        />
      )}
      <Picks label={`Change ${name}`}>
        {unit.where === 'table' && !battle.table.real && (
          <>
            <Pick onClick={() => point({ ask: `Tap where ${name} goes.`, make: posing })}>
              Move
            </Pick>
            <Pick onClick={() => point({ ask: `Tap where ${name} looks.`, make: turning })}>
              Turn
            </Pick>
          </>
        )}
        <Pick onClick={() => amend(changing({ what: 'wound', ...subject, wounds: 1 }))}>Wound</Pick>
        {model.wounds < kit.profile.w && (
          <Pick onClick={() => amend(changing({ what: 'wound', ...subject, wounds: -1 }))}>
            Heal
          </Pick>
        )}
        <Pick onClick={() => amend(changing({ what: 'remove', ...subject }))}>Remove</Pick>
        <SheetButton label="Alter" title={name}>
          {(close) => (
            <ProfileForm
              group={withRules(kit)}
              keepsBase
              place={`model-${model.id}`}
              onDone={(group) => {
                amend(altering(model, group));
                close();
              }}
            />
          )}
        </SheetButton>
        <SheetButton label="Give an ability" title={`An ability for ${name}`}>
          {(close) => <GiftForm model={model} onDone={close} />}
        </SheetButton>
      </Picks>
    </>
  );
}

function UnitTools({ directing: { battle, amend, point }, unit }: Props): ReactElement {
  const { id, name, models, where } = unit;
  const [lost] = unit.fallen.slice(-1);
  const place = {
    ask: `Tap where ${name} goes.`,
    make: (at: Point): Amendment => ({ do: 'place', unit: id, at }),
  };
  return (
    <Picks label={`Change all of ${name}`}>
      {models.length > 0 && !battle.table.real && (models.length > 1 || where !== 'table') && (
        <Pick onClick={() => point(place)}>Place the unit</Pick>
      )}
      {lost && (
        <Pick onClick={() => amend({ do: 'revive', unit: id, model: lost.id })}>
          Bring back {kitOf(battle, lost).name}
        </Pick>
      )}
      {models.length > 1 && (
        <Pick onClick={() => amend(changing({ what: 'remove', unit: id }))}>Remove the unit</Pick>
      )}
      {unit.fallingBack && (
        <Pick onClick={() => amend({ do: 'alter-unit', unit: id, fallingBack: false })}>Rally</Pick>
      )}
    </Picks>
  );
}

export function UnitDesk({ directing, unit }: Props): ReactElement {
  const { battle, model } = directing;
  const isSquad = unit.models.length > 1;
  return (
    <section className="stack tight" aria-label={unit.name}>
      <h2>{unit.name}</h2>
      {model && <ModelTools {...{ directing, unit, model }} />}
      <UnitTools {...{ directing, unit }} />
      {model && (
        <ActionCheck
          key={unit.id}
          label={isSquad ? 'A heroic squad' : 'A sentry'}
          value={isMarked(unit, isSquad ? HEROIC_SQUAD : SENTRY)}
          action={(on) =>
            amending({ do: 'alter-unit', unit: unit.id, [isSquad ? 'heroic' : 'sentry']: on })
          }
        />
      )}
      {model && <UnitCard battle={battle} unit={unit} />}
    </section>
  );
}
