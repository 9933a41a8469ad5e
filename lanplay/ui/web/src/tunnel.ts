// An encrypted channel inside a plain WebSocket. guests/web/tunnel.py is its other end.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { FromPage, Hello, ToPage } from "./models";

const INFO = utf8ToBytes("lanplay tunnel 1");
const KEY_BYTES = 32;
const PADDING_BYTES = 512; // so that a length does not tell a fold from a raise
const SPACE = 32;

/** Each call gives the cipher for the next message in one direction. */
function ciphers(key: Uint8Array) {
  let count = 0;
  return () => {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setUint32(8, count++);
    return chacha20poly1305(key, nonce);
  };
}

export class Tunnel {
  private readonly socket: WebSocket;
  private sealer?: ReturnType<typeof ciphers>;

  constructor(host: string, hello: Hello, hear: (message: ToPage) => void, closed: () => void) {
    const socket = new WebSocket(`ws://${host}/tunnel`);
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onclose = closed;
    socket.onopen = () => {
      const secret = x25519.utils.randomSecretKey();
      const ours = x25519.scalarMult(secret, x25519.GuBytes);
      socket.send(ours);
      socket.onmessage = ({ data }) => {
        const theirs = new Uint8Array(data);
        const shared = x25519.getSharedSecret(secret, theirs);
        const keys = hkdf(sha256, shared, concatBytes(ours, theirs), INFO, 2 * KEY_BYTES);
        const opener = ciphers(keys.slice(KEY_BYTES));
        this.sealer = ciphers(keys.slice(0, KEY_BYTES));
        socket.onmessage = ({ data }) =>
          hear(JSON.parse(new TextDecoder().decode(opener().decrypt(new Uint8Array(data)))));
        this.send(hello);
      };
    };
  }

  send(message: FromPage) {
    if (!this.sealer) return;
    const text = utf8ToBytes(JSON.stringify(message));
    const padded = new Uint8Array(Math.ceil(text.length / PADDING_BYTES) * PADDING_BYTES);
    padded.fill(SPACE).set(text);
    this.socket.send(this.sealer().encrypt(padded));
  }

  /** Nothing more is heard from it, not even that it closed. */
  close() {
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
