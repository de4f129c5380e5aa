import type { ReactElement } from 'react';
import { figure } from '../../forces/checks/wording.ts';
import './lists.css';

interface TotalProps {
  label: string;
  points: number;
  limit?: number;
}

export function Total({ label, points, limit }: TotalProps): ReactElement {
  return (
    <span className="list-total">
      <span className="small">{label}</span> <b>{figure(points)}</b>
      {limit && <span className="small"> of {figure(limit)}</span>}
      <span className="unseen"> points</span>
    </span>
  );
}
