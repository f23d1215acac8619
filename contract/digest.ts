/** One remark by a person, on a train page. */
export interface DigestNote {
  /** This and the sentiment are null for a comment made with a vote. */
  pinId: number | null;
  sentiment: 'like' | 'dislike' | null;
  comment: string;
  /** The painted text under the pin, if any. */
  textUnder: string;
  /** Such as "the headline" or "near the foot of the page, on a phone". */
  where: string;
  rubricItem: string | null;
}

/** How often people failed one rubric item. */
export interface DigestItem {
  id: string;
  title: string;
  failed: number;
  scored: number;
}

/** People's feedback, bounded, for the proposer alone. */
export interface Digest {
  notes: DigestNote[];
  items: DigestItem[];
  /** Notes left out to stay within the bound. */
  omitted: number;
}
