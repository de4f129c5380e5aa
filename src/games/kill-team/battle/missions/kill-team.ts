import { breakTests } from '../break-test.ts';
import { mission, modelsSlain } from '../mission.ts';
import { deployAndStart, takeQuarters } from '../set-up.ts';

export const killTeam = mission({
  id: 'kill-team',
  name: 'Kill Team',
  rule: 'KT-17',
  text: 'Every model fights alone. Drive the enemy off: a team at half strength or less takes a break test every turn.',
  setUp: [takeQuarters(), deployAndStart()],
  rules: [breakTests],
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Models slain',
  score: modelsSlain,
});
