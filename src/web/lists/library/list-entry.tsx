import type { ReactElement } from 'react';
import { figure } from '../../../forces/checks/wording.ts';
import { LIST_RULES } from '../../../games/list-rules.ts';
import type { ListSummary } from '../../../store/lists.ts';

/** The inside of a row that leads to a list. */
export function ListEntry({ name, army, rules, points }: ListSummary): ReactElement {
  return (
    <>
      <span className="grow">
        <b className="list-entry-name">{name}</b>
        <span className="faint small">
          {[army, LIST_RULES[rules].name].filter(Boolean).join(' · ')}
        </span>
      </span>
      <span className="list-entry-points">
        {figure(points)} <span className="faint small">pts</span>
      </span>
    </>
  );
}
