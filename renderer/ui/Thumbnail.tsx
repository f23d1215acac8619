import type { ReactElement } from 'react';
import { shotUrl } from '../../contract/ipc/wire.ts';
import './evidence.css';

interface Props {
  hash: string | null | undefined;
  /** Empty where a label beside it already says what it is. */
  alt: string;
  width?: Parameters<typeof shotUrl>[1];
  /** What to say while there is no shot. */
  missing?: string;
}

export function Thumbnail({ hash, alt, width, missing }: Props): ReactElement {
  if (!hash) return <span className="thumbnail">{missing}</span>;
  return (
    <img
      className="thumbnail"
      src={shotUrl(hash, width)}
      alt={alt}
      loading="lazy"
      decoding="async"
      draggable={false}
    />
  );
}
