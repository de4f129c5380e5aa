import type { ReactElement } from 'react';
import { planOf } from '../../../games/star-campaign/orders/plan.ts';
import { armyOf, PRIMARY_ARMY } from '../../../games/star-campaign/realm.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { Notice, RuleLink } from '../../shared/notice.tsx';
import type { Draft } from './draft.tsx';

type Caution = [words: string, rule: RuleId];

/** What a player should know before they order anything. */
export function Cautions({ draft: { plan, packet } }: { draft: Draft }): ReactElement[] {
  const { atlas, realm } = plan.desk;
  const isOverspent = ({ faults }: typeof plan): boolean =>
    faults.some(({ code }) => code === 'overspent');
  const hasList = armyOf(realm, PRIMARY_ARMY).units.length > 0;
  const cautions: (Caution | false)[] = [
    realm.groundedIn === atlas.turn && [
      'Your primary HQ was lost, so nothing of yours moves this turn.',
      'STAR-17',
    ],
    !hasList && ['Write your list first. Until you do, you have no army to land.', 'STAR-13'],
    hasList &&
      !realm.primaryHq && ['Add an HQ to your list, to be your new primary HQ.', 'STAR-17'],
    isOverspent(plan) &&
      isOverspent(planOf(atlas, packet, [])) && [
        'Your supply no longer covers your forces. Cut a list, switch a laser off or draw on a dump. If you send no orders, your dearest units stand down.',
        'STAR-41',
      ],
  ];
  return cautions
    .filter((caution) => caution !== false)
    .map(([words, rule]) => (
      <Notice key={words} tone="warn">
        {words} <RuleLink rule={rule} />
      </Notice>
    ));
}
