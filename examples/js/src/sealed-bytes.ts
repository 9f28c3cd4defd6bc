// Snapshots and packets hold more than the library's own bytes, so one checksum at the end covers it all.

import { AmbientError } from "./errors.js";
import type { Instance } from "./native/instance.js";
import type { Bytes } from "./values.js";

const sealBytes = 4;

/** FNV-1a, as a signed integer. */
function checksum(bytes: Uint8Array, count: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let i = 0; i < count; ++i) hash = Math.imul(hash ^ bytes[i], 0x01000193);
    return hash;
}

export function checkBytes(bytes: Uint8Array, name: string): void {
    if (!(bytes instanceof Uint8Array)) throw new AmbientError(`${name} must be a Uint8Array`);
}

/** Copies `count` bytes out of the module and seals them: in the start of `into`, if that has room. */
export function seal({ bytes }: Instance, address: number, count: number, into?: Bytes): Bytes {
    const length = count + sealBytes;
    let sealed = into === undefined || into.length < length ? new Uint8Array(length) : into;
    if (sealed.length > length) sealed = sealed.subarray(0, length);
    for (let i = 0; i < count; ++i) sealed[i] = bytes[address + i];
    const hash = checksum(sealed, count);
    for (let i = 0; i < sealBytes; ++i) sealed[count + i] = hash >> (8 * i);
    return sealed;
}

/** Returns how many bytes come before the seal, which are at least `least`. */
export function checkSeal(sealed: Uint8Array, least: number, name: string): number {
    checkBytes(sealed, name);
    const count = sealed.length - sealBytes;
    let stated = 0;
    for (let i = 0; i < sealBytes; ++i) stated |= sealed[count + i] << (8 * i);
    if (count < least || stated !== checksum(sealed, count)) {
        throw new AmbientError(`${name} of ${sealed.length} bytes is cut short or damaged`, "corrupt-data");
    }
    return count;
}
