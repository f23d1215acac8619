import { CircleAlert, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { refresh } from '../data/query.ts';
import { Button } from './Button.tsx';

interface Props {
  icon: LucideIcon;
  title: string;
  /** Says what to do next. */
  children: ReactNode;
  actions?: ReactNode;
}

export function Empty({ icon: Icon, title, children, actions }: Props): ReactElement {
  return (
    <div className="empty">
      <Icon aria-hidden />
      <h2>{title}</h2>
      <p>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** What a screen shows until its query has an answer. */
export function Pending({ error }: { error: string | undefined }): ReactElement {
  if (error === undefined)
    return (
      <div className="empty" role="status" aria-busy aria-label="Loading">
        <Spinner />
      </div>
    );
  return (
    <Empty
      icon={CircleAlert}
      title="This could not be shown"
      actions={<Button onClick={() => refresh()}>Try again</Button>}
    >
      {error}
    </Empty>
  );
}

export function Spinner(): ReactElement {
  return <LoaderCircle className="spinner" aria-hidden />;
}
