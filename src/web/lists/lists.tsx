import type { ReactElement } from 'react';
import { Page } from '../shared/page.tsx';

export default function Lists(): ReactElement {
  return <Page title="Lists">{null}</Page>;
}
