import { randomUUID } from 'node:crypto';
import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import { describeError, InputError } from '../../contract/errors.ts';
import { type ChannelName, channels, type IpcResult } from '../../contract/ipc/map.ts';
import { APP_ORIGIN, DROP_CHANNEL, REQUEST_CHANNEL } from '../../contract/ipc/wire.ts';
import { inWindow } from '../../contract/remedies.ts';
import { checkRequest } from './check-request.ts';
import type { Desktop } from './desktop.ts';
import { dispatch } from './dispatch.ts';

/** The one door from the renderer. It checks the sender, the name and the input of every request. */
export function serveRequests(desktop: Desktop): void {
  ipcMain.handle(REQUEST_CHANNEL, async (event, name: unknown, input: unknown): Promise<IpcResult> => {
    try {
      if (!isFromStudio(event, desktop)) throw new InputError('Only the studio may make requests.');
      if (typeof name !== 'string' || !Object.hasOwn(channels, name))
        throw new InputError('There is no such request.');
      const checked = checkRequest<unknown>(channels[name as ChannelName].input, input);
      return { ok: true, value: await dispatch(desktop, name as ChannelName, checked) };
    } catch (error) {
      return { ok: false, message: inWindow(describeError(error)) };
    }
  });
  ipcMain.handle(DROP_CHANNEL, (event, path: unknown): string | null => {
    if (!isFromStudio(event, desktop) || typeof path !== 'string' || path === '') return null;
    const ticket = randomUUID();
    desktop.dropped.set(ticket, path);
    return ticket;
  });
}

function isFromStudio({ senderFrame }: IpcMainInvokeEvent, { window }: Desktop): boolean {
  return senderFrame === window.webContents.mainFrame && senderFrame.origin === APP_ORIGIN;
}
