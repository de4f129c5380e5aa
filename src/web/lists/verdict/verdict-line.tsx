import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Verdict } from '../../../forces/checks/verdict.ts';
import { unwaived, type Waiver } from '../../../forces/checks/waivers.ts';
import { standingOf } from './standing.ts';

/** The verdict in two lines, beside the running total. It leads to the whole of it. */
export function VerdictLine({
  verdict,
  waivers,
}: {
  verdict: Verdict;
  waivers: readonly Waiver[];
}): ReactElement {
  const { tone, Icon, words, details } = standingOf(verdict, waivers);
  const broken = unwaived(verdict, waivers);
  // Units are checked last, and a unit is what the player has just changed.
  const shown = broken.findLast(({ unit }) => unit) ?? broken[0];
  return (
    <Link href="/" replace className={`verdict-line ${tone}`}>
      <Icon aria-hidden />
      <span className="grow">
        <b>
          {words}
          {broken.length > 1 && ` (${broken.length})`}.
        </b>{' '}
        {shown?.message ?? details}
      </span>
      <ChevronRight aria-hidden />
    </Link>
  );
}
