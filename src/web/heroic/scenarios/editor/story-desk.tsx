import type { ReactElement } from 'react';
import { Check, Choice } from '../../../shared/fields.tsx';
import { BackLink } from '../../../shared/page.tsx';
import { useScript } from './script.ts';
import { Amount, Name, Prose } from './script-fields.tsx';

export function StoryDesk(): ReactElement {
  const { scenario, set } = useScript();
  return (
    <>
      <BackLink href="~/scenarios">Heroic games</BackLink>
      <Name label="Title" value={scenario.name} onChange={(name) => set({ name })} />
      <Prose
        label="Story"
        hint="Everyone reads this."
        rows={6}
        value={scenario.story}
        onChange={(story) => set({ story })}
      />
      <Prose
        label="Your notes"
        hint="Only the game master reads these."
        value={scenario.notes}
        onChange={(notes) => set({ notes })}
      />
      <Choice
        label="The turn"
        hint={
          scenario.sequence === 'ordinary'
            ? 'Each side moves, shoots and assaults in turn.'
            : 'Every unit gets a sealed order, and the sides then act one unit at a time.'
        }
        value={scenario.sequence}
        options={[
          ['ordinary', 'Ordinary'],
          ['semi-simultaneous', 'Semi-simultaneous'],
        ]}
        onChange={(sequence) => set({ sequence })}
      />
      <div className="columns">
        <Amount
          label="Turns"
          range={[1, 30]}
          value={scenario.turns}
          onChange={(turns) => set({ turns })}
        />
        <Amount
          fine
          label="Visibility"
          hint="Inches added to every sentry's sight. Fog might be -2."
          range={[-48, 48]}
          value={scenario.visibility}
          onChange={(visibility) => set({ visibility })}
        />
      </div>
      <Check
        label="Night fighting"
        hint="Units roll for how far they can see to shoot."
        value={scenario.night}
        onChange={(night) => set({ night })}
      />
    </>
  );
}
