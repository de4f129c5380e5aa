import { Download, ImagePlus, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { campaignToYaml } from '../../../games/map-campaign/campaign-file.ts';
import { useTask } from '../../shared/api.ts';
import { Button, FileButton } from '../../shared/button.tsx';
import { download } from '../../shared/download.ts';
import { ErrorNotice, Notice } from '../../shared/notice.tsx';
import type { SetUpDraft } from './use-set-up.ts';

export function SetUpFile({ draft, title }: { draft: SetUpDraft; title: string }): ReactElement {
  const load = useTask(draft.load);
  return (
    <div className="row fill">
      <Button onClick={() => download(`${title || 'campaign'}.yaml`, campaignToYaml(draft))}>
        <Download /> Save as a file
      </Button>
      <FileButton onFile={load.run}>
        <Upload /> Load a file
      </FileButton>
      <ErrorNotice error={load.error} />
      {load.result && <Notice tone="good">Loaded {load.result}.</Notice>}
    </div>
  );
}

interface PictureButtonsProps {
  has: boolean;
  onPicture(file: File | null): void;
}

export function PictureButtons({ has, onPicture }: PictureButtonsProps): ReactElement {
  return (
    <div className="row fill">
      <FileButton accept="image/png,image/jpeg,image/webp" onFile={onPicture}>
        <ImagePlus /> {has ? 'Change the picture' : 'Put your own map underneath'}
      </FileButton>
      {has && <Button onClick={() => onPicture(null)}>Remove it</Button>}
    </div>
  );
}
