// An extension for pi, which by itself lets its file tools reach any path.
import { relative, resolve, sep } from 'node:path';

export default function confineToWorktree(pi) {
  pi.on('tool_call', ({ input }) => {
    const path = String(input.path ?? '.');
    // pi expands a leading "@", "~" or "file:" after this check, so those are refused outright.
    const isPlain = !/^\s*(@|~|file:)/i.test(path);
    const route = relative(process.cwd(), resolve(path));
    if (isPlain && route.split(sep)[0] !== '..' && resolve(route) !== route) return undefined;
    return { block: true, reason: `${path} is outside the build. Use a path relative to its root.` };
  });
}
