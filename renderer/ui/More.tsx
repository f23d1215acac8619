import { type ReactElement, type ReactNode, useState } from 'react';

interface Props {
  summary: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** What is for experts, one click down. */
export function More({ summary, startsOpen = false, children }: Props): ReactElement {
  // Held, so that it does not close under someone whose edit changes the reason for opening it.
  const [open] = useState(startsOpen);
  return (
    <details className="more" open={open}>
      <summary>{summary}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
