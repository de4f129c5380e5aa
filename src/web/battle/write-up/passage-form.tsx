import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Battle } from '../../../battle/state/battle.ts';
import {
  MAX_PASSAGE,
  MAX_PHOTOS,
  passageOf,
  type Section,
} from '../../../battle/write-up/passages.ts';
import { useTask } from '../../shared/api.ts';
import { Button, FileButton } from '../../shared/button.tsx';
import { ActionForm } from '../../shared/commands.tsx';
import { TextArea, TextField } from '../../shared/fields.tsx';
import { useGame } from '../../shared/game.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { uploadPhoto } from '../../shared/pictures.ts';

interface PassageFormProps {
  section: Section;
  heading: string;
  onDone(): void;
}

export function PassageForm({ section, heading, onDone }: PassageFormProps): ReactElement {
  const { path, view } = useGame<Battle>();
  const [passage, setPassage] = useState({ heading, ...passageOf(view, section) });
  const { photos } = passage;
  const patch = (change: Partial<typeof passage>): void => setPassage({ ...passage, ...change });
  const upload = useTask((file: File) => uploadPhoto(path, file), {
    onDone: (id) => setPassage((now) => ({ ...now, photos: [...now.photos, { id, caption: '' }] })),
  });
  return (
    <ActionForm action={{ type: 'write-up', section, ...passage }} submit="Save" onDone={onDone}>
      <TextField
        label="Heading"
        required
        maxLength={100}
        value={passage.heading}
        onChange={(typed) => patch({ heading: typed })}
      />
      <TextArea
        label="Your words"
        rows={6}
        maxLength={MAX_PASSAGE}
        value={passage.text}
        onChange={(text) => patch({ text })}
      />
      {photos.map(({ id, caption }, at) => (
        <div key={id} className="row nowrap bottom">
          <div className="grow">
            <TextField
              label={`Caption of photo ${at + 1}`}
              maxLength={200}
              value={caption}
              onChange={(typed) => patch({ photos: photos.with(at, { id, caption: typed }) })}
            />
          </div>
          <Button
            aria-label={`Remove photo ${at + 1}`}
            onClick={() => patch({ photos: photos.toSpliced(at, 1) })}
          >
            <Trash2 />
          </Button>
        </div>
      ))}
      {photos.length < MAX_PHOTOS && (
        <FileButton accept="image/*" onFile={upload.run}>
          {upload.busy ? 'Sending the photo…' : 'Add a photo'}
        </FileButton>
      )}
      <ErrorNotice error={upload.error} />
    </ActionForm>
  );
}
