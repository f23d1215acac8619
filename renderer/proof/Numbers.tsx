import type { ReactElement } from 'react';

interface Props {
  summary: string;
  /** The first row is the heading. */
  rows: string[][];
}

/** The figures behind the plain words, one click away. */
export function Numbers({ summary, rows: [heading = [], ...rows] }: Props): ReactElement {
  return (
    <details className="proof-numbers small">
      <summary>{summary}</summary>
      <table>
        <thead>
          <tr>
            {heading.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>
              {heading.map((name, column) => (
                <td key={name}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
