import { expect, test } from 'vitest';

import { armyListSchema } from '../forces/army-list.ts';
import { checkList } from '../forces/checks/verdict.ts';
import { SAMPLE_ARMIES } from '../forces/samples/sample-armies.ts';
import { totalPoints } from '../forces/units.ts';
import { LIST_RULES } from './list-rules.ts';
import { starCampaignLists } from './star-campaign/lists/star-campaign-lists.ts';

test('each rule set is registered under its own id', () => {
  expect(Object.values(LIST_RULES).map(({ id }) => id)).toEqual(Object.keys(LIST_RULES));
});

// No list can say what its miniatures look like, so the campaign has to.
const starCampaign = starCampaignLists({ wargearShown: true });

for (const rules of [
  LIST_RULES['kill-team'],
  LIST_RULES['strike-force'],
  starCampaign,
  LIST_RULES['map-campaign'],
]) {
  test.each(SAMPLE_ARMIES)(`$name has a full, legal list for ${rules.name}`, ({ lists }) => {
    const points = rules.defaultPoints;
    const list = lists[points];
    expect(armyListSchema.parse(list)).toEqual(list);
    expect(checkList(list, rules, { points })).toMatchObject({ violations: [], toConfirm: [] });
    expect(totalPoints(list)).toBeGreaterThanOrEqual(points * 0.95);
    expect(list.specialists).toHaveLength(rules.specialists);
  });
}
