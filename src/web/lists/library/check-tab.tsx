import type { ReactElement } from 'react';
import type { ArmyList } from '../../../forces/army-list.ts';
import { withBookFaults } from '../../../forces/catalogue/built-list.ts';
import type { Verdict } from '../../../forces/checks/verdict.ts';
import type { Waiver } from '../../../forces/checks/waivers.ts';
import { LIST_RULES } from '../../../games/list-rules.ts';
import { bookLimitsOf, limitOf, type SavedList } from '../../../games/saved-list.ts';
import { useTask } from '../../shared/api.ts';
import { ErrorNotice } from '../../shared/notice.tsx';
import { fetchBook } from '../data/use-book.ts';
import { LeaderPicker } from '../verdict/leader-picker.tsx';
import { SpecialistsPicker } from '../verdict/specialists-picker.tsx';
import { VerdictPanel } from '../verdict/verdict-panel.tsx';
import { Muster } from './muster.tsx';
import { Terms } from './terms.tsx';

interface CheckTabProps {
  saved: SavedList;
  verdict: Verdict;
  waivers: Waiver[];
  onChange(saved: SavedList): void;
}

/** The book's limits are checked again under the new rule set's house rules. */
async function rechecked(saved: SavedList): Promise<SavedList> {
  const { build, list, rules } = saved;
  if (!build) return saved;
  const book = await fetchBook(build.catalogueId);
  return { ...saved, list: withBookFaults(list, book, build, bookLimitsOf(rules)) };
}

export function CheckTab({ saved, verdict, waivers, onChange }: CheckTabProps): ReactElement {
  const { list, rules, build } = saved;
  const { namesLeader, specialists } = LIST_RULES[rules];
  const change = (changed: ArmyList): void => onChange({ ...saved, list: changed });
  const recheck = useTask(async (next: SavedList) => onChange(await rechecked(next)));
  return (
    <fieldset className="stack list-check" disabled={recheck.busy}>
      <Terms
        saved={saved}
        onChange={(next) =>
          build && bookLimitsOf(next.rules) !== bookLimitsOf(rules)
            ? recheck.run(next)
            : onChange(next)
        }
      />
      <ErrorNotice error={recheck.error} />
      {namesLeader && <LeaderPicker list={list} onChange={change} />}
      <VerdictPanel
        verdict={verdict}
        waivers={waivers}
        onAnswer={(key, yes) => change({ ...list, answers: { ...list.answers, [key]: yes } })}
      />
      {specialists > 0 && <SpecialistsPicker list={list} onChange={change} />}
      <Muster list={list} limit={limitOf(saved)} />
    </fieldset>
  );
}
