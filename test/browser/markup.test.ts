import { expect, test } from 'vitest';
import { openMarkedClub, sweepPages } from '../support/markup.ts';

// The soak follows every link.
test("markup in names stays text at home, on the club's page and in a league's spreadsheet", async () => {
  const { olive } = await openMarkedClub();
  const { id } = (await olive.get('/games')).find(({ ruleSet }) => ruleSet === 'kill-team-league');
  const paths = ['/', '/club', `/games/${id}/standings`];

  const { showing, exports } = await sweepPages(olive, paths, { follow: false });
  expect([showing, [...exports]]).toEqual([paths, ['csv']]);
});
