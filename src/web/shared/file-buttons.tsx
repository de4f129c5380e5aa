import { Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTask } from './api.ts';
import { Button, FileButton } from './button.tsx';
import { download } from './download.ts';
import { ErrorNotice, Notice } from './notice.tsx';

interface FileButtonsProps {
  name: string;
  write(): string;
  /** Says what it took from the file. */
  load(file: File): Promise<string>;
}

export function FileButtons({ name, write, load }: FileButtonsProps): ReactElement {
  const loading = useTask(load);
  return (
    <div className="row fill">
      <Button onClick={() => download(name, write())}>
        <Download /> Save as a file
      </Button>
      <FileButton onFile={loading.run}>
        <Upload /> Load a file
      </FileButton>
      <ErrorNotice error={loading.error} />
      {loading.result && <Notice tone="good">Loaded {loading.result}.</Notice>}
    </div>
  );
}
