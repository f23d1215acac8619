import type { ProgramName } from '../../../contract/providers.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { gemini } from './gemini.ts';
import { pi } from './pi.ts';
import type { Driver } from './program.ts';

export const DRIVERS: Record<ProgramName, Driver> = { claude, codex, gemini, pi };
