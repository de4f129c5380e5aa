import { ImagePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { campaignToYaml } from '../../../games/map-campaign/campaign-file.ts';
import { Button, FileButton } from '../../shared/button.tsx';
import { FileButtons } from '../../shared/file-buttons.tsx';
import type { SetUpDraft } from './use-set-up.ts';

export function SetUpFile({ draft, title }: { draft: SetUpDraft; title: string }): ReactElement {
  return (
    <FileButtons
      name={`${title || 'campaign'}.yaml`}
      write={() => campaignToYaml(draft)}
      load={draft.load}
    />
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
