import type { ReactElement } from 'react';
import { Page } from '../shared/page.tsx';
import { RestoreFromFile } from './backups-page.tsx';
import { ClubForm } from './club-form.tsx';

export default function FirstRun(): ReactElement {
  return (
    <Page title="Set up your club">
      <ClubForm submit="Open the club" />
      <RestoreFromFile>Or restore a backup</RestoreFromFile>
    </Page>
  );
}
