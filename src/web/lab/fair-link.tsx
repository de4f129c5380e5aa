import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';

/** Opens the lab's form on a shipped `subject`, or on a `variant` or `scenario` by its id. */
export function FairLink(about: {
  subject?: string;
  variant?: string;
  scenario?: string;
}): ReactElement {
  return (
    <Link href={`~/lab/new?${new URLSearchParams(about)}`} className="button">
      <Scale /> Is this fair?
    </Link>
  );
}
