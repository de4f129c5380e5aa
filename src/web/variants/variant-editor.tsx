import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLocation } from 'wouter';
import type { Mission } from '../../battle/field.ts';
import { type Leeway, leewaysOf } from '../../battle/lobby/variants.ts';
import { MAX_ORDERS, MAX_TEXT, VARIANT_FORMAT, type Variant } from '../../battle/state/variant.ts';
import type { Figure } from '../../battle/terms.ts';
import { REGISTRY } from '../../games/battle.ts';
import { must } from '../../kernel/refusal.ts';
import { call, useTask } from '../shared/api.ts';
import { Button } from '../shared/button.tsx';
import { SelectField, TextArea, TextField } from '../shared/fields.tsx';
import { Form } from '../shared/form.tsx';
import { LimitFields } from './limit-fields.tsx';

type OwnRule = Variant['orders'][number];

const LEEWAYS = leewaysOf(REGISTRY);
const SHARED = 'Shared by the missions';
const UNWRITTEN: OwnRule = { name: '', text: '' };

export function blankVariant(of = must(LEEWAYS[0], 'rule set').lists.id): Variant {
  return { ...VARIANT_FORMAT, of, name: '', limits: {}, figures: {}, orders: [] };
}

/** A roll for a mission has the figures of each that it may give. */
function takesIn(roll: Mission, other: Mission): boolean {
  const names = Object.keys(other.figures ?? {});
  return roll !== other && names.length > 0 && names.every((name) => roll.figures?.[name]);
}

/** A figure goes under the one mission that has it. */
function figuresByMission({ missions, figures }: Leeway): [string, [string, Figure][]][] {
  const all = Object.entries(figures);
  const played = missions.filter((each) => !missions.some((other) => takesIn(each, other)));
  const headingOf = (name: string): string => {
    const [only, another] = played.filter((mission) => mission.figures?.[name]);
    return only && !another ? only.name : SHARED;
  };
  return [SHARED, ...played.map(({ name }) => name)]
    .map((heading): [string, [string, Figure][]] => [
      heading,
      all.filter(([name]) => headingOf(name) === heading),
    ])
    .filter(([, own]) => own.length > 0);
}

interface OwnRuleProps {
  what: string;
  rule: OwnRule;
  /** With nothing, to remove it. */
  onChange(...rule: OwnRule[]): void;
}

function OwnRuleFields({ what, rule, onChange }: OwnRuleProps): ReactElement {
  return (
    <section className="card stack tight">
      <TextField
        label={`Name of ${what}`}
        required
        maxLength={60}
        value={rule.name}
        onChange={(name) => onChange({ ...rule, name })}
      />
      <TextArea
        label={`Rules of ${what}`}
        required
        maxLength={MAX_TEXT}
        value={rule.text}
        onChange={(text) => onChange({ ...rule, text })}
      />
      <Button look="quiet" onClick={() => onChange()}>
        <X /> Remove {what}
      </Button>
    </section>
  );
}

/** Without an `id`, it is saved as a new one. */
export function VariantEditor({ id, from }: { id?: string; from: Variant }): ReactElement {
  const [, navigate] = useLocation();
  const [variant, setVariant] = useState(from);
  const change = (part: Partial<Variant>): void => setVariant({ ...variant, ...part });
  const { name, of, limits, figures, mission, orders } = variant;
  const leeway = must(
    LEEWAYS.find(({ lists }) => lists.id === of),
    'rule set',
  );
  const takesText = leeway.missions.some(({ written }) => written);
  const save = useTask(
    () => (id ? call('PUT', `/variants/${id}`, variant) : call('POST', '/variants', variant)),
    { onDone: () => navigate('~/variants') },
  );
  return (
    <div className="long-form">
      <Form task={save} submit="Save the variant" onSubmit={save.run}>
        <section className="card columns">
          <TextField
            label="Name"
            required
            maxLength={60}
            value={name}
            onChange={(typed) => change({ name: typed })}
          />
          <SelectField
            label="Rule set"
            value={of}
            options={LEEWAYS.map(({ lists }) => [lists.id, lists.name])}
            onChange={(other) => setVariant({ ...blankVariant(other), name })}
          />
        </section>
        {leeway.lists.variable && (
          <LimitFields
            title="List limits"
            limits={Object.entries(leeway.limits)}
            changed={limits}
            onChange={(changed) => change({ limits: changed })}
          />
        )}
        {figuresByMission(leeway).map(([title, own]) => (
          <LimitFields
            key={title}
            title={title}
            limits={own}
            changed={figures}
            onChange={(changed) => change({ figures: changed })}
          />
        ))}
        {takesText && (
          <>
            <div>
              <h2>In your own words</h2>
              <p className="faint small">
                These are shown in the battle, for the players to judge.
              </p>
            </div>
            {mission && (
              <OwnRuleFields
                what="the mission"
                rule={mission}
                onChange={(next) => change({ mission: next })}
              />
            )}
            {[...orders.entries()].map(([place, order]) => (
              <OwnRuleFields
                key={place}
                what={`order ${place + 1}`}
                rule={order}
                onChange={(...next) => change({ orders: orders.toSpliced(place, 1, ...next) })}
              />
            ))}
            <div className="row fill">
              {!mission && (
                <Button onClick={() => change({ mission: UNWRITTEN })}>
                  <Plus /> Add a mission
                </Button>
              )}
              {orders.length < MAX_ORDERS && (
                <Button onClick={() => change({ orders: [...orders, UNWRITTEN] })}>
                  <Plus /> Add an order
                </Button>
              )}
            </div>
          </>
        )}
      </Form>
    </div>
  );
}
