import { type ComponentProps, type ReactElement, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { Sheet } from './sheet.tsx';

interface SheetButtonProps
  extends Pick<ComponentProps<typeof Button>, 'look' | 'className' | 'aria-label'> {
  label: ReactNode;
  title: string;
  /** Made afresh each time that the sheet opens. */
  children(close: () => void): ReactNode;
}

export function SheetButton({ label, title, children, ...button }: SheetButtonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={title} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}
