import type { ReactElement } from 'react';
import type { Book } from '../../../forces/catalogue/book.ts';

/** What is wrong with a catalogue, and what in it the builder does not apply. */
export function BookNotes({ book }: { book: Book }): ReactElement | null {
  const count = book.problems.length + book.unapplied.length;
  if (count === 0) return null;
  return (
    <details className="card screen-only" open={book.problems.length > 0}>
      <summary>Notes on this catalogue ({count})</summary>
      <div className="stack tight small">
        <Notes title="Left out because the files are faulty" notes={book.problems} />
        <Notes title="Not applied here, so check these yourself" notes={book.unapplied} />
      </div>
    </details>
  );
}

function Notes({ title, notes }: { title: string; notes: string[] }): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <div>
      <p className="label">{title}</p>
      <ul>
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
