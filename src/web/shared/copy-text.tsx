import { Check, Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from './button.tsx';

/** Text to paste elsewhere. It is copied by selecting it, as plain HTTP has no clipboard API. */
export function CopyText({
  label,
  text,
  rows = 2,
}: {
  label: string;
  text: string;
  rows?: number;
}): ReactElement {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  function copy(): void {
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
    if (document.execCommand('copy')) setCopied(text);
  }
  return (
    <div className="stack tight screen-only">
      <textarea ref={box} className="small" aria-label={label} rows={rows} value={text} readOnly />
      <Button onClick={copy}>
        {copied === text ? <Check /> : <Copy />}{' '}
        {copied === text ? 'Copied' : `Copy ${label.toLowerCase()}`}
      </Button>
    </div>
  );
}
