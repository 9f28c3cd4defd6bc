// The user's bytes, for snapshots and packets.

import { AmbientError } from "./errors.js";
import type { Instance } from "./native/instance.js";
import type { Bytes } from "./values.js";

export function checkBytes(bytes: Uint8Array, name: string): void {
    if (!(bytes instanceof Uint8Array)) throw new AmbientError(`${name} must be a Uint8Array`);
}

/** Copies `count` bytes out of the module: to the start of `into`, if that has room. */
export function copyOut({ bytes }: Instance, address: number, count: number, into?: Bytes): Bytes {
    let copy = into === undefined || into.length < count ? new Uint8Array(count) : into;
    if (copy.length > count) copy = copy.subarray(0, count);
    for (let i = 0; i < count; ++i) copy[i] = bytes[address + i];
    return copy;
}
