import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** Dark on white in either theme, since not every camera reads it the other way round. */
export function QrCode({ url }: { url: string }): ReactElement {
  const { data, size } = encode(url, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
