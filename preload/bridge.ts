import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Push } from '../contract/ipc/map.ts';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '../contract/ipc/wire.ts';

const bridge: Bridge = {
  invoke: (name, input) => ipcRenderer.invoke(REQUEST_CHANNEL, name, input),
  listen(listener) {
    const relay = (_event: unknown, push: Push): void => listener(push);
    ipcRenderer.on(PUSH_CHANNEL, relay);
    return () => void ipcRenderer.off(PUSH_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('cultivar', bridge);
