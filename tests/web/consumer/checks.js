import assert from "node:assert/strict";
import { GCProfiler, getHeapStatistics } from "node:v8";

export function near(actual, expected, tolerance) {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

export function above(actual, floor) {
    assert.ok(actual > floor, `${actual} is not above ${floor}`);
}

/** The volume in the cone from `apex` to a mesh's triangles: all that it holds, if it is closed. */
export function volumeOf({ positions, indices, indexCount }, apex = [0, 0, 0]) {
    const corner = (i) => apex.map((from, axis) => positions[3 * indices[i] + axis] - from);
    let volume = 0;
    for (let i = 0; i < indexCount; i += 3) {
        const [a, b, c] = [corner(i), corner(i + 1), corner(i + 2)];
        volume +=
            a[0] * (b[1] * c[2] - b[2] * c[1]) +
            a[1] * (b[2] * c[0] - b[0] * c[2]) +
            a[2] * (b[0] * c[1] - b[1] * c[0]);
    }
    return volume / 6;
}

/** Of a world, a fluid or a liquid scene, at 60 frames a second. */
export function run(stepped, seconds, before = () => {}) {
    for (let frame = 1; frame <= 60 * seconds; ++frame) {
        before(frame / 60);
        stepped.step(1 / 60);
    }
}

/** Each call must throw an `AmbientError` with its message. */
export function refusesAll(refusals) {
    for (const [call, message] of refusals) assert.throws(call, { name: "AmbientError", message }, String(call));
}

/** The mean bytes that a call of `frame` leaves on the heap. */
export function garbageOf(frame) {
    const frames = 1000;
    const profiler = new GCProfiler();
    profiler.start();
    const before = getHeapStatistics().used_heap_size;
    for (let i = 0; i < frames; ++i) frame();
    const grown = getHeapStatistics().used_heap_size - before;
    const collected = profiler
        .stop()
        .statistics.reduce(
            (sum, { beforeGC, afterGC }) =>
                sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
            0,
        );
    const bytes = (grown + collected) / frames;
    console.log(`${Math.round(bytes)} bytes of garbage a frame`);
    return bytes;
}
