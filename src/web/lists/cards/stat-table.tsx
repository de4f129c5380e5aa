import type { ReactElement } from 'react';
import type { ModelGroup } from '../../../forces/army-list.ts';
import type { StatLine } from './card-contents.ts';

export function StatTable({ line: { groups, stats } }: { line: StatLine }): ReactElement {
  const kinds = [...new Set(groups.map(kindOf).filter(Boolean))].join('; ');
  const who = (
    <>
      <strong>{headcount(groups)}</strong> <span className="faint small">{kinds}</span>
    </>
  );
  if (stats.length === 0) {
    return (
      <div>
        <p>{who}</p>
        <p className="notice warn small">No profile in this list. Use your army book.</p>
      </div>
    );
  }
  return (
    <table className="stat-table">
      <caption>{who}</caption>
      <thead>
        <tr>
          {stats.map(([heading]) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          {stats.map(([heading, value]) => (
            <td key={heading}>{value}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function headcount(groups: ModelGroup[]): string {
  const counts = new Map<string, number>();
  for (const { name, count, leader } of groups) {
    const label = leader ? `${name} (unit leader)` : name;
    counts.set(label, (counts.get(label) ?? 0) + count);
  }
  return [...counts].map(([label, count]) => `${count}\u00a0×\u00a0${label}`).join(', ');
}

function kindOf({ type, base }: ModelGroup): string {
  return [type?.replace('-', ' '), base && `${base}\u00a0mm`].filter(Boolean).join(', ');
}
