import { createHash, createPrivateKey, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import type { MasterKeys } from './master-keys.ts';

// RFC 8410: the PKCS #8 form of an Ed25519 key is these bytes, then its seed.
const pkcs8Prefix = Buffer.from('302e020100300506032b657004220420', 'hex');

export const signatureLength = 64;

/** Checks signatures, and cannot make them. */
export class VerifyingKey {
  /** The first 16 hexadecimal digits of the SHA-256 of the key's DER form. */
  readonly id: string;
  readonly pem: string;
  private readonly publicKey: KeyObject;

  constructor(publicKey: KeyObject) {
    this.publicKey = publicKey;
    const der = publicKey.export({ type: 'spki', format: 'der' });
    this.id = createHash('sha256').update(der).digest('hex').slice(0, 16);
    this.pem = publicKey.export({ type: 'spki', format: 'pem' }).toString();
  }

  verify(data: Uint8Array, signature: Uint8Array): boolean {
    return verify(null, data, this.publicKey, signature);
  }
}

/** The installation's Ed25519 key under one version of the master key, by default the one that writes. */
export class SigningKey extends VerifyingKey {
  readonly version: number;
  readonly #privateKey: KeyObject;

  constructor(master: MasterKeys, version: number = master.current) {
    const privateKey = createPrivateKey({
      key: Buffer.concat([pkcs8Prefix, master.derive('signing', version).bytes]),
      format: 'der',
      type: 'pkcs8',
    });
    super(createPublicKey(privateKey));
    this.version = version;
    this.#privateKey = privateKey;
  }

  sign(data: Uint8Array): Buffer {
    return sign(null, data, this.#privateKey);
  }
}

/** Every key that the installation may have signed with, newest first. */
export function signingKeys(master: MasterKeys): SigningKey[] {
  return master.versions.map((version) => new SigningKey(master, version));
}

/** The Ed25519 public keys among a text's PEM blocks. Throws if a block is damaged. */
export function readPublicKeys(text: string): VerifyingKey[] {
  return (text.match(/-----BEGIN PUBLIC KEY-----[^-]+-----END PUBLIC KEY-----/g) ?? [])
    .map((pem) => createPublicKey(pem))
    .filter((key) => key.asymmetricKeyType === 'ed25519')
    .map((key) => new VerifyingKey(key));
}
