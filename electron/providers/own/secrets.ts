// What a command or a server says when it fails goes into the ledger, which may be shared.

const MAX_QUOTE_CHARS = 1000;
/** Hiding anything shorter would only garble the message. */
const SHORTEST_SECRET = 6;
const SECRET_NAME = /key|token|secret|passw|credential|auth|proxy/i;
const VALUE = /[^\s'"`;&|<>()]+/.source;
/** Where a command line holds a secret: after a telling name, in an address, or as a long run of letters and digits. */
const SECRETS_IN_COMMAND = [
  new RegExp(
    `(?:(?:${SECRET_NAME.source})\\w*['"]?[=:]|--?[\\w-]*(?:${SECRET_NAME.source})\\w* )\\s*['"]?(${VALUE})`,
    'gi',
  ),
  new RegExp(`(?:bearer|basic) +(${VALUE})`, 'gi'),
  new RegExp(`(\\w+://${VALUE})`, 'g'),
  /(?<![\w/\\.-])((?=[\w-]*\d)[\w-]{16,})/g,
];

export function secretsOfCommand(command: string, env: NodeJS.ProcessEnv): string[] {
  return [
    command,
    ...command.split('\n').map((line) => line.trim()),
    ...SECRETS_IN_COMMAND.flatMap((pattern) => [...command.matchAll(pattern)].map(([, value = '']) => value)),
    ...Object.entries(env).flatMap(([name, value]) => (value && SECRET_NAME.test(name) ? value : [])),
  ];
}

export function secretsOfAddress(address: string, key: string | null): string[] {
  const { href, host, hostname, pathname, search, searchParams } = new URL(address);
  const parts = [...pathname.split('/'), ...search.split(/[?&=]/), ...searchParams.values()];
  return [address, href, host, hostname, key ?? '', ...parts];
}

function hidden(said: string, secrets: readonly string[], command?: string): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .toSorted((a, b) => b.length - a.length)
    .reduce(
      (text, secret) => text.replaceAll(secret, secret === command ? '[your command]' : '[hidden]'),
      said,
    );
}

/** Both ends of it, since one program names the cause first and another last. */
export function quoted(said: string, secrets: readonly string[], command?: string): string {
  const lines = hidden(said, secrets, command).split('\n');
  const text = lines
    .filter((line) => !/^\s+at /.test(line))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
  const half = MAX_QUOTE_CHARS / 2;
  return text.length > MAX_QUOTE_CHARS ? `${text.slice(0, half)} … ${text.slice(-half)}` : text;
}
