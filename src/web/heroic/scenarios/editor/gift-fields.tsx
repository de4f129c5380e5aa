import type { ReactElement } from 'react';
import { SPECIAL_RULE_IDS, SPECIAL_RULES } from '../../../../forces/vocabulary.ts';
import type { Effect, Gift } from '../../../../games/heroic/scenario/parts.ts';
import { Check, type Options, SelectField } from '../../../shared/fields.tsx';
import { Add, Amount, Name, Prose, Remove } from './script-fields.tsx';

const MAX_EFFECTS = 10;

/** What each kind is called, and how it starts. */
const EFFECTS: [string, Effect][] = [
  ['Modifies a roll', { effect: 'modifier', roll: 'shoot', by: 1 }],
  ['Re-rolls failures', { effect: 're-roll', roll: 'shoot' }],
  ['Changes a characteristic', { effect: 'bonus', to: 'attacks', by: 1 }],
  ['Has a special rule', { effect: 'special-rule', rule: 'feel-no-pain' }],
  ['Spots further, or less far', { effect: 'spots', by: 2 }],
  ['Is spotted further, or less far', { effect: 'is-spotted', by: -2 }],
];

const ROLLS = [
  ['shoot', 'To hit, shooting'],
  ['strike', 'To hit, in combat'],
  ['wound', 'To wound'],
  ['save', 'Saves'],
  ['leadership', 'Leadership tests'],
] as const;

const CHARACTERISTICS = [
  ['bs', 'Ballistic Skill'],
  ['strength', 'Strength'],
  ['initiative', 'Initiative'],
  ['attacks', 'Attacks'],
] as const;

const KINDS: Options<Effect['effect']> = EFFECTS.map(([words, { effect }]) => [effect, words]);
const RULES = SPECIAL_RULE_IDS.map((id) => [id, SPECIAL_RULES[id].name] as const);

function usual(kind: Effect['effect']): Effect {
  return EFFECTS.find(([, { effect }]) => effect === kind)?.[1] as Effect;
}

interface EffectProps {
  effect: Effect;
  onChange(effect: Effect): void;
  onRemove(): void;
}

function EffectFields({ effect, onChange, onRemove }: EffectProps): ReactElement {
  const isInches = effect.effect.includes('spot');
  const most = isInches ? 48 : 10;
  return (
    <>
      <div className="row nowrap bottom">
        <div className="grow">
          <SelectField
            label="Effect"
            value={effect.effect}
            options={KINDS}
            onChange={(kind) => onChange(usual(kind))}
          />
        </div>
        <Remove what="this effect" onClick={onRemove} />
      </div>
      <div className="columns">
        {'roll' in effect && (
          <SelectField
            label="Roll"
            value={effect.roll}
            options={ROLLS}
            onChange={(roll) => onChange({ ...effect, roll })}
          />
        )}
        {'to' in effect && (
          <SelectField
            label="Characteristic"
            value={effect.to}
            options={CHARACTERISTICS}
            onChange={(to) => onChange({ ...effect, to })}
          />
        )}
        {'rule' in effect && (
          <SelectField
            label="Rule"
            value={effect.rule}
            options={RULES}
            onChange={(rule) => onChange({ ...effect, rule })}
          />
        )}
        {'by' in effect && (
          <Amount
            label={isInches ? 'By (inches)' : 'By'}
            fine={isInches}
            range={[-most, most]}
            value={effect.by}
            onChange={(by) => onChange({ ...effect, by })}
          />
        )}
      </div>
    </>
  );
}

interface GiftProps {
  gift: Gift;
  onChange(gift: Gift): void;
  onRemove(): void;
}

/** HERO-14. */
export function GiftFields({ gift, onChange, onRemove }: GiftProps): ReactElement {
  const { effects } = gift;
  const patch = (change: Partial<Gift>): void => onChange({ ...gift, ...change });
  return (
    <fieldset className="gift-fields stack tight" aria-label={gift.name}>
      <div className="row nowrap bottom">
        <div className="grow">
          <Name label="Ability" value={gift.name} onChange={(name) => patch({ name })} />
        </div>
        <Remove what={gift.name} onClick={onRemove} />
      </div>
      <Prose
        label="In the story's words"
        hint={effects.length === 0 && 'With no effect, it is for the game master to judge.'}
        rows={2}
        most={2000}
        value={gift.text}
        onChange={(text) => patch({ text })}
      />
      {[...effects.entries()].map(([at, effect]) => (
        <EffectFields
          key={at}
          effect={effect}
          onChange={(changed) => patch({ effects: effects.with(at, changed) })}
          onRemove={() => patch({ effects: effects.toSpliced(at, 1) })}
        />
      ))}
      <div className="row spread">
        <Check
          label="Secret"
          hint="until it takes effect"
          value={gift.secret}
          onChange={(secret) => patch({ secret })}
        />
        <Add
          full={effects.length >= MAX_EFFECTS}
          onClick={() => patch({ effects: [...effects, usual('modifier')] })}
        >
          Add an effect
        </Add>
      </div>
    </fieldset>
  );
}
