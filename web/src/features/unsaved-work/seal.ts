// The browser's own cipher answers later, and exists only at an https address.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, hexToBytes, managedNonce } from '@noble/ciphers/utils.js';

export interface Seal {
  close: (text: string) => string;
  /** Undefined for what another key sealed, or what was changed. */
  open: (sealed: string) => string | undefined;
  closeBytes: (bytes: Uint8Array) => Uint8Array;
  /** Throws where `open` gives undefined. */
  openBytes: (sealed: Uint8Array) => Uint8Array;
}

/** `key` is 32 bytes in hex. */
export function sealWith(key: string): Seal {
  const cipher = () => managedNonce(xchacha20poly1305)(hexToBytes(key));
  return {
    close: (text) => bytesToHex(cipher().encrypt(new TextEncoder().encode(text))),
    closeBytes: (bytes) => cipher().encrypt(bytes),
    openBytes: (sealed) => cipher().decrypt(sealed),
    open(sealed) {
      try {
        return new TextDecoder().decode(cipher().decrypt(hexToBytes(sealed)));
      } catch {
        return undefined;
      }
    },
  };
}
