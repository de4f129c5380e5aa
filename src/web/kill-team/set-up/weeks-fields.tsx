import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MISSION_IDS, MISSIONS } from '../../../games/kill-team/league/missions.ts';
import { daysAfter, MAX_WEEKS, type Week } from '../../../games/kill-team/league/settings.ts';
import { must } from '../../../kernel/refusal.ts';
import { Button } from '../../shared/button.tsx';
import { SelectField, TextField } from '../../shared/fields.tsx';

const MISSION_OPTIONS = MISSION_IDS.map((id) => [id, MISSIONS[id].name] as const);
const ROUND_OPTIONS = Array.from({ length: 10 }, (_, at) => [at + 1, at + 1] as const);

/** A date that is being typed may be empty, or far beyond any league. */
function weeksAfter(date: string, weeks: number): string | undefined {
  return /^\d{4}-/.test(date) ? daysAfter(date, 7 * weeks) : undefined;
}

/** Moving a meeting moves those that follow it, a week apart. */
function redated(weeks: Week[], moved: number, date: string): Week[] {
  return weeks.map((week, at) => {
    if (at <= moved) return at === moved ? { ...week, date } : week;
    return { ...week, date: weeksAfter(date, at - moved) ?? week.date };
  });
}

interface WeeksFieldsProps {
  weeks: Week[];
  onChange(weeks: Week[]): void;
}

export function WeeksFields({ weeks, onChange }: WeeksFieldsProps): ReactElement {
  const last = must(weeks.at(-1), 'week');
  const mission = must(MISSION_IDS[weeks.length % MISSION_IDS.length], 'mission');
  return (
    <>
      {weeks.map((week, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a week is known by its number
        <fieldset key={at} className="week-fields" aria-label={`Week ${at + 1}`}>
          <TextField
            label={`Week ${at + 1}`}
            type="date"
            value={week.date}
            onChange={(date) => onChange(redated(weeks, at, date))}
            required
          />
          <SelectField
            label="Rounds"
            value={week.rounds}
            options={ROUND_OPTIONS}
            onChange={(rounds) => onChange(weeks.with(at, { ...week, rounds }))}
          />
          <SelectField
            label="Mission"
            value={week.mission}
            options={MISSION_OPTIONS}
            onChange={(chosen) => onChange(weeks.with(at, { ...week, mission: chosen }))}
          />
        </fieldset>
      ))}
      <div className="row fill">
        <Button
          disabled={weeks.length >= MAX_WEEKS}
          onClick={() =>
            onChange([...weeks, { ...last, mission, date: weeksAfter(last.date, 1) ?? '' }])
          }
        >
          <Plus /> Add a week
        </Button>
        <Button disabled={weeks.length === 1} onClick={() => onChange(weeks.slice(0, -1))}>
          <Trash2 /> Drop the last
        </Button>
      </div>
    </>
  );
}
