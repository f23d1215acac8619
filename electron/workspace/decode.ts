import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** Unicode, and the Windows code pages in which Excel saves "CSV". Each further one would be a chance to guess wrong. */
const ENCODINGS = [
  ...['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256'],
  ...['cp932', 'cp949', 'gb18030', 'big5hkscs'],
];

const WESTERN = 'Windows-1252';
/** On a short text the Latin code pages score nearly alike, and the Western one is far the commonest. */
const WESTERN_ADVANTAGE = 1.5;

export function decode(bytes: Buffer): string {
  // The detector takes a tenth of a second to start, which every command would pay for its own JSON files.
  return iconv.decode(bytes, isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : likeliestEncoding(bytes));
}

function likeliestEncoding(bytes: Buffer): string {
  const [likeliest] = chardet
    .detectAll(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 })
    .map(({ encoding, confidence }) => ({
      encoding,
      weight: confidence * (encoding === WESTERN ? WESTERN_ADVANTAGE : 1),
    }))
    .sort((a, b) => b.weight - a.weight);
  // It names none for text that begins like a binary format, as "BMW" does.
  return likeliest?.encoding ?? WESTERN;
}
