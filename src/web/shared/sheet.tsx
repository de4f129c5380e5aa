import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './button.tsx';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="sheet"
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
    >
      <div className="stack">
        <header className="row spread nowrap">
          <h2 id={titleId}>{title}</h2>
          <Button look="quiet" aria-label="Close" onClick={() => dialog.current?.close()}>
            <X />
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
