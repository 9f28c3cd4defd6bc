// A vessel's state for another player: the library's vessel packet and drink packet, and then the number
// and the quanta of each liquid that it holds, and a checksum of it all.

import { checkBytes, copyOut } from "./bytes.js";
import { AmbientError } from "./errors.js";
import type { WorldCore } from "./native/world-core.js";
import type { Bytes } from "./values.js";

const partBytes = 16;
const headBytes = 2 * partBytes;
const quantaBytes = 8;
const entryBytes = 1 + quantaBytes;
const sumBytes = 4;

/** FNV-1a, as a signed integer. */
function checksum(bytes: Uint8Array, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let i = start; i < end; ++i) hash = Math.imul(hash ^ bytes[i], 0x01000193);
    return hash;
}

/** Returns how many bytes come before the checksum. */
function checkPacket(packet: Uint8Array): number {
    checkBytes(packet, "the packet");
    const length = packet.length - sumBytes;
    let stated = 0;
    for (let i = 0; i < sumBytes; ++i) stated |= packet[length + i] << (8 * i);
    if (length < headBytes || (length - headBytes) % entryBytes !== 0 || stated !== checksum(packet, 0, length)) {
        throw new AmbientError(`the packet of ${packet.length} bytes is cut short or damaged`, "corrupt-data");
    }
    return length;
}

/** Fetches the quanta of each liquid into the world's list, with room for a packet after them, and returns how many. */
function fetchMixture({ calls, world, list }: WorldCore, vessel: bigint): number {
    calls.vesselMixture(world, vessel, 0, 0, calls.output);
    const liquids = calls.integer(calls.output);
    list.reserve(quantaBytes * liquids + headBytes + entryBytes * liquids + sumBytes);
    calls.vesselMixture(world, vessel, list.address, liquids, calls.output);
    return liquids;
}

export function makePacket(core: WorldCore, vessel: bigint, into?: Bytes): Bytes {
    if (into !== undefined) checkBytes(into, "into");
    const { calls, world, list } = core;
    const liquids = fetchMixture(core, vessel);
    const start = list.address + quantaBytes * liquids;
    calls.vesselMakePacket(world, vessel, start, partBytes, calls.output);
    calls.vesselMakeDrinkPacket(world, vessel, start + partBytes, partBytes, calls.output);
    let end = start + headBytes;
    for (let liquid = 0; liquid < liquids; ++liquid) {
        const quanta = list.address + quantaBytes * liquid;
        if (calls.count(quanta) === 0) continue;
        calls.bytes[end] = liquid;
        calls.bytes.copyWithin(end + 1, quanta, quanta + quantaBytes);
        end += entryBytes;
    }
    const sum = checksum(calls.bytes, start, end);
    for (let i = 0; i < sumBytes; ++i) calls.bytes[end + i] = sum >> (8 * i);
    return copyOut(calls, start, end + sumBytes - start, into);
}

export function applyPacket(core: WorldCore, vessel: bigint, packet: Uint8Array): boolean {
    const { calls, world, list } = core;
    const length = checkPacket(packet);
    const liquids = fetchMixture(core, vessel);
    const { bytes } = calls;
    const mixture = list.address;
    const start = mixture + quantaBytes * liquids;
    bytes.fill(0, mixture, start);
    for (let i = 0; i < headBytes; ++i) bytes[start + i] = packet[i];
    for (let entry = headBytes; entry < length; entry += entryBytes) {
        const liquid = packet[entry];
        if (liquid >= liquids) {
            throw new AmbientError(`the packet has liquid ${liquid}, which this world lacks`, "out-of-range");
        }
        for (let i = 0; i < quantaBytes; ++i) bytes[mixture + quantaBytes * liquid + i] = packet[entry + 1 + i];
    }
    // An empty vessel has no shares to give.
    const shares = length > headBytes ? liquids : 0;
    calls.vesselApplyPacket(world, vessel, start, partBytes, mixture, shares, calls.output);
    if (calls.integer(calls.output) === 0) return false;
    calls.vesselApplyDrinkPacket(world, vessel, start + partBytes, partBytes, mixture, shares, calls.output);
    return true;
}
