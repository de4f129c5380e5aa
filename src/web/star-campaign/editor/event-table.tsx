import type { ReactElement } from 'react';
import type { RandomEvent } from '../../../games/star-campaign/tables/random-events.ts';
import { NumberField, SelectField, TextArea } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';
import { optionsOf } from './table-fields.tsx';

const ROLLS = Array.from({ length: 11 }, (_, at) => [at + 2, at + 2] as const);

const EFFECTS = optionsOf<RandomEvent['effect']>({
  briefing: 'Its text is a battle rule',
  supply: 'Next turn’s supply changes',
  'space-hulk': 'A space hulk appears',
  'machine-curse': 'A vehicle loses some wargear',
  veterans: 'Veterans offer to join',
  'out-of-fuel': 'A vehicle starts immobilised',
  intercept: 'A rival’s order is revealed',
  promotion: 'A unit’s leader is promoted',
  storm: 'A storm closes the location',
  wormhole: 'A wormhole opens',
});

export function EventTable(props: TableProps<RandomEvent>): ReactElement {
  return (
    <Rows
      {...props}
      noun="event"
      least={0}
      hint={ruleHint(
        'STAR-64',
        'A roll with no row is uneventful. One with several picks among them.',
      )}
      blank={{ roll: 6, text: '', effect: 'briefing' }}
      sign={({ roll }) => <span className="tag">{roll}</span>}
      fields={(event, change) => (
        <>
          <SelectField
            label="On a 2d6 roll of"
            value={event.roll}
            options={ROLLS}
            onChange={(roll) => change({ roll })}
          />
          <SelectField
            label="What happens"
            value={event.effect}
            options={EFFECTS}
            onChange={(effect) => change({ effect })}
          />
          {event.effect === 'supply' && (
            <NumberField
              label="SP gained"
              hint="With a minus sign for a loss."
              inputMode="text"
              value={event.supply}
              required
              onChange={(supply) => change({ supply })}
            />
          )}
          <TextArea
            label="What the player is told"
            value={event.text}
            maxLength={1000}
            required={event.effect === 'briefing'}
            onChange={(text) => change({ text })}
          />
        </>
      )}
    />
  );
}
