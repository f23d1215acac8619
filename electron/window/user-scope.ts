import { app, safeStorage } from 'electron';
import type { Keychain, UserScope } from '../providers/keys.ts';

export function userScope(): UserScope {
  return { folder: app.getPath('userData'), env: process.env, keychain };
}

async function keychain(): Promise<Keychain | null> {
  await app.whenReady();
  // On a Linux desktop that it does not know, Electron "encrypts" with a password that everyone has.
  const isSham = process.platform === 'linux' && safeStorage.getSelectedStorageBackend() === 'basic_text';
  if (isSham || !safeStorage.isEncryptionAvailable()) return null;
  return {
    encrypt: (text) => safeStorage.encryptString(text),
    decrypt: (sealed) => safeStorage.decryptString(sealed),
  };
}
