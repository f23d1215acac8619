import type { Pin } from '../../contract/records.ts';
import { Tables } from './tables.ts';

export type NewPin = Omit<Pin, 'id' | 'resolved' | 'deleted' | 'createdAt'>;

export class Pins extends Tables {
  find(id: number): Pin | undefined {
    return this.db.find('SELECT * FROM pins WHERE id = ?', id);
  }

  onPage(pageId: number): Pin[] {
    return this.db.all('SELECT * FROM pins WHERE pageId = ? AND NOT deleted ORDER BY id', pageId);
  }

  all(): Pin[] {
    return this.db.all('SELECT * FROM pins WHERE NOT deleted ORDER BY id');
  }

  add(fields: NewPin): Pin {
    return this.#save(() => this.db.insert<Pin>('pins', { ...fields, createdAt: Date.now() }));
  }

  change(id: number, changes: Partial<Omit<Pin, 'id' | 'pageId'>>): Pin {
    return this.#save(() => this.db.update<Pin>('pins', id, changes));
  }

  #save(write: () => Pin): Pin {
    return this.journal.commit(() => {
      const pin = write();
      this.journal.append({ type: 'pin-saved', pin });
      return pin;
    });
  }
}
