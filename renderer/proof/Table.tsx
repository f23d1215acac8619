import type { ReactElement } from 'react';

/** The first row is the heading. */
export function Table({ rows: [heading = [], ...rows] }: { rows: string[][] }): ReactElement {
  return (
    <table className="proof-numbers">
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
  );
}
