import type { ComponentProps, ReactElement, ReactNode } from 'react';

type Look = 'primary' | 'quiet' | 'danger';

export function Button({
  look,
  className = '',
  ...rest
}: ComponentProps<'button'> & { look?: Look }): ReactElement {
  return <button type="button" className={`button ${look ?? ''} ${className}`} {...rest} />;
}

interface FileButtonProps {
  /** Left out for files whose endings phones do not know, which they would grey out. */
  accept?: string;
  look?: Look;
  multiple?: boolean;
  onFile(file: File): void;
  children: ReactNode;
}

export function FileButton({
  accept,
  look,
  multiple,
  onFile,
  children,
}: FileButtonProps): ReactElement {
  return (
    <label className={`button ${look ?? ''}`}>
      {children}
      <input
        className="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          for (const file of target.files ?? []) onFile(file);
          // So that choosing the same file again is still a change.
          target.value = '';
        }}
      />
    </label>
  );
}
