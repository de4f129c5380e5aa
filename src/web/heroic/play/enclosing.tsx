import type { ReactElement } from 'react';
import { enclosureOf } from '../../../battle/write-up/passages.ts';
import { papersOf } from '../../../games/heroic/battle/papers.ts';
import { scenarioToYaml } from '../../../games/heroic/scenario/file/scenario-file.ts';
import { ActionCheck } from '../../shared/commands.tsx';
import { usePart } from './use-part.ts';

/** HERO-21. Only the game master has the scenario, so only they can give its secrets away. */
export default function Enclosing(): ReactElement | null {
  const { battle } = usePart();
  const scenario = papersOf(battle, 'scenario')[0]?.content;
  if (!scenario) return null;
  return (
    <ActionCheck
      label="Enclose the scenario"
      hint="so that readers can play it. That shows them all its secrets."
      value={enclosureOf(battle) !== undefined}
      action={(on) => ({
        type: 'enclose',
        enclosure: on ? { name: `${scenario.name}.yaml`, text: scenarioToYaml(scenario) } : null,
      })}
    />
  );
}
