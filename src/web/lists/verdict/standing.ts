import { CircleHelp, type LucideIcon, ShieldCheck, ShieldX } from 'lucide-react';
import type { Verdict } from '../../../forces/checks/verdict.ts';
import { unwaived, type Waiver } from '../../../forces/checks/waivers.ts';
import { counted } from '../../../forces/checks/wording.ts';

interface Standing {
  tone: 'good' | 'warn' | 'bad';
  Icon: LucideIcon;
  words: string;
  details: string;
}

/** A verdict in a few words. */
export function standingOf(verdict: Verdict, waivers: readonly Waiver[]): Standing {
  const broken = unwaived(verdict, waivers).length;
  const waived = verdict.violations.length - broken;
  const open = verdict.toConfirm.length;
  const details = [
    broken > 0 && `${broken} to put right`,
    open > 0 && `${counted(open, 'question')} to answer`,
    waived > 0 && `${waived} waived`,
  ]
    .filter(Boolean)
    .join(' · ');
  if (broken > 0) return { tone: 'bad', Icon: ShieldX, words: 'Not legal', details };
  if (open > 0) return { tone: 'warn', Icon: CircleHelp, words: 'Nearly there', details };
  return { tone: 'good', Icon: ShieldCheck, words: waived > 0 ? 'Allowed' : 'Legal', details };
}
