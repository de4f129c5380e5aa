import type { ReactElement } from 'react';
import type { Side } from '../../battle/state/battle.ts';
import { Banner } from '../shared/banner.tsx';

export function SideBanner({
  side: { id, name },
}: {
  side: Pick<Side, 'id' | 'name'>;
}): ReactElement {
  return <Banner flag={{ id: String(id), name, colour: id }} />;
}
