// A world as the library's own snapshot, and its objects after one is restored.

import { checkBytes, copyOut } from "./bytes.js";
import { VesselState } from "./generated/layout.js";
import { idOf, type Member } from "./member.js";
import type { WorldCore } from "./native/world-core.js";
import { Solid } from "./solid.js";
import { Tap } from "./tap.js";
import type { Bytes } from "./values.js";
import { Vessel } from "./vessel.js";

const handleBytes = 8;

export function save({ calls, world, list }: WorldCore, into?: Bytes): Bytes {
    if (into !== undefined) checkBytes(into, "into");
    calls.save(world, 0, 0, calls.output);
    const size = calls.integer(calls.output);
    calls.save(world, list.reserve(size), size, calls.output);
    return copyOut(calls, list.address, size, into);
}

function listHandles({ calls, world, list }: WorldCore, call: "worldVessels" | "worldSolids" | "worldTaps"): bigint[] {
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
    checkBytes(snapshot, "the snapshot");
    list.reserve(snapshot.length);
    // A disposed world has no memory to copy to, and the next call says so.
    if (!calls.isDisposed) calls.bytes.set(snapshot, list.address);
    calls.worldRestore(world, list.address, snapshot.length);

    reconcile(core.vessels, listHandles(core, "worldVessels"), (handle, known) => {
        calls.vesselState(world, handle, calls.output);
        const shape = core.shapes[calls.integer(calls.output + VesselState.shapeId)];
        return known?.shape === shape ? known : new Vessel(core, handle, shape);
    });
    reconcile(core.solids, listHandles(core, "worldSolids"), (handle, known) => known ?? new Solid(core, handle));
    reconcile(core.taps, listHandles(core, "worldTaps"), (handle, known) => known ?? new Tap(core, handle));
    calls.worldSolidHullCount(world, calls.output);
    core.hulls.length = calls.integer(calls.output);
}
