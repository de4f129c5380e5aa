import type { ReactElement } from 'react';
import type { ArmyList } from '../../../forces/army-list.ts';
import { figure, slotText } from '../../../forces/checks/wording.ts';
import { modelCount, totalPoints, unitTitle } from '../../../forces/units.ts';

/** A list at a glance. */
export function Muster({ list, limit }: { list: ArmyList; limit: number }): ReactElement {
  return (
    <div className="card">
      <table className="table list-muster">
        <thead>
          <tr>
            <th>Unit</th>
            <th className="number">Models</th>
            <th className="number">Points</th>
          </tr>
        </thead>
        <tbody>
          {list.units.map((unit) => (
            <tr key={unit.id}>
              <td>
                {unitTitle(unit)} <span className="faint small">{slotText(unit, list.units)}</span>
              </td>
              <td className="number">{modelCount(unit) || '–'}</td>
              <td className="number">{figure(unit.points)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th colSpan={2}>Total, of {figure(limit)}</th>
            <th className="number">{figure(totalPoints(list))}</th>
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
