// A world as bytes: the library's snapshot, and then what the C interface can't list. That is each tap's
// handle, the number of taps, and the number of hulls.

import { AmbientError } from "./errors.js";
import { VesselState } from "./generated/layout.js";
import { idOf, type Member } from "./member.js";
import type { WorldCore } from "./native/world-core.js";
import { checkBytes, checkSeal, seal } from "./sealed-bytes.js";
import { Solid } from "./solid.js";
import { Tap } from "./tap.js";
import type { Bytes } from "./values.js";
import { Vessel } from "./vessel.js";

const handleBytes = 8;
const countsBytes = 8;

export function save({ calls, world, list, taps, hulls }: WorldCore, into?: Bytes): Bytes {
    if (into !== undefined) checkBytes(into, "into");
    calls.save(world, 0, 0, calls.output);
    const size = calls.integer(calls.output);
    const length = size + handleBytes * taps.size + countsBytes;
    calls.save(world, list.reserve(length), size, calls.output);
    const tail = new DataView(calls.bytes.buffer, list.address + size);
    let at = 0;
    for (const { handle } of taps.values()) {
        tail.setBigUint64(at, handle, true);
        at += handleBytes;
    }
    tail.setUint32(at, taps.size, true);
    tail.setUint32(at + 4, hulls.length, true);
    return seal(calls, list.address, length, into);
}

function listHandles({ calls, world, list }: WorldCore, call: "worldVessels" | "worldSolids"): bigint[] {
    calls[call](world, 0, 0, calls.output);
    const count = calls.integer(calls.output);
    calls[call](world, list.reserve(handleBytes * count), count, calls.output);
    return Array.from(new BigUint64Array(calls.bytes.buffer, list.address, count));
}

/** Leaves just those of `handles` in the roster, in that order. `adopt` is given any member that has the id. */
function reconcile<Kind extends Member>(
    roster: Map<number, Kind>,
    handles: bigint[],
    adopt: (handle: bigint, known?: Kind) => Kind,
): void {
    const before = [...roster.values()];
    const after = new Set(handles.map((handle) => adopt(handle, roster.get(idOf(handle)))));
    for (const member of before) if (!after.has(member)) member.forget();
    roster.clear();
    for (const member of after) roster.set(member.id, member);
}

export function restore(core: WorldCore, snapshot: Uint8Array): void {
    const { calls, world, list } = core;
    const counts = checkSeal(snapshot, countsBytes, "the snapshot") - countsBytes;
    const view = new DataView(snapshot.buffer, snapshot.byteOffset);
    const tapCount = view.getUint32(counts, true);
    const size = counts - handleBytes * tapCount;
    if (size < 0) throw new AmbientError("the bytes are not from a world's `save`", "corrupt-data");
    list.reserve(size);
    // A disposed world has no memory to copy to, and the next call says so.
    if (!calls.isDisposed) calls.bytes.set(snapshot.subarray(0, size), list.address);
    calls.worldRestore(world, list.address, size);

    reconcile(core.vessels, listHandles(core, "worldVessels"), (handle, known) => {
        calls.vesselState(world, handle, calls.output);
        const shape = core.shapes[calls.integer(calls.output + VesselState.shapeId)];
        return known?.shape === shape ? known : new Vessel(core, handle, shape);
    });
    reconcile(core.solids, listHandles(core, "worldSolids"), (handle, known) => known ?? new Solid(core, handle));
    const taps = Array.from({ length: tapCount }, (_, i) => view.getBigUint64(size + handleBytes * i, true));
    reconcile(core.taps, taps, (handle, known) => known ?? new Tap(core, handle));
    core.hulls.length = view.getUint32(counts + 4, true);
}
