import type { Session } from 'electron';
import { PLAY_SCHEME } from '../../contract/arena.ts';
import type { arenaDesktopChannels } from '../../contract/ipc/arena.ts';
import type { Handlers } from '../../contract/ipc/channel.ts';
import type { ArenaSession } from '../studio/arena/session.ts';
import { type Desktop, requireStudio } from './desktop.ts';
import { pickFolder, pickSavePath } from './dialogs.ts';

async function arenaOf(desktop: Desktop): Promise<ArenaSession> {
  return (await requireStudio(desktop)).arena();
}

export const handlers: Handlers<typeof arenaDesktopChannels, Desktop> = {
  'arena.open': async (desktop) => {
    const arenaSession = await arenaOf(desktop);
    const folder = await pickFolder(desktop, 'Open a repository, or an empty folder for the seed games');
    return folder ? arenaSession.plant({ repository: folder }) : null;
  },

  'arena.plantFolder': async (desktop) => {
    const arenaSession = await arenaOf(desktop);
    const folder = await pickFolder(desktop, 'Choose a folder whose subfolders hold games');
    return folder ? arenaSession.plant({ from: folder }) : null;
  },

  'arena.export': async (desktop, { buildId }) => {
    const { arena } = await arenaOf(desktop);
    const build = arena.build(buildId);
    const path = await pickSavePath(desktop, 'Export the build', `${build.name}.zip`);
    if (path) await arena.exportZip(build, path);
    return path ?? null;
  },

  'arena.playing': ({ window }, { isPlaying }) => window.webContents.setIgnoreMenuShortcuts(isPlaying),
};

/** Serves each side of a match on a host of its own, in frames that can reach nothing else. */
export async function servePlay(session: Session, desktop: Desktop): Promise<void> {
  session.protocol.handle(PLAY_SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    const arenaSession = await arenaOf(desktop);
    const hosting = { bases: [`${PLAY_SCHEME}://${host}`], isOpaque: false };
    return arenaSession
      .playContent(host, pathname.slice(1), hosting)
      .catch(() => new Response(null, { status: 404 }));
  });
  // No policy or request filter covers WebRTC, so it may use only a proxy, whose name never resolves.
  desktop.window.webContents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  session.on('will-download', (event) => event.preventDefault());
  await session.setProxy({ proxyRules: 'http://nowhere.invalid', proxyBypassRules: '<-loopback>' });
}
