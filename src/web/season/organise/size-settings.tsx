import { lazy, type ReactElement, Suspense } from 'react';
import { Loading } from '../../shared/page.tsx';
import { Fold } from '../../shared/setting-fields.tsx';
import type { SizeFieldsProps } from './size-fields.tsx';

// It names every mission, and so brings the battle's rules with it.
const SizeFields = lazy(() => import('./size-fields.tsx'));

export function SizeSettings(props: SizeFieldsProps): ReactElement {
  return (
    <Fold title="Battle sizes">
      <Suspense fallback={<Loading />}>
        <SizeFields {...props} />
      </Suspense>
    </Fold>
  );
}
