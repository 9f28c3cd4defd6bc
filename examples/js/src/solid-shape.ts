// The shapes of solids. Each is about the body's centre of mass.
import { AmbientError } from "./errors.js";
import { SolidShape as ShapeLayout } from "./generated/layout.js";
import type { WorldCore } from "./native/world-core.js";
import { checkNumber, type Vector } from "./values.js";

/** One of a box (`size`), a ball (`radius`), a capsule (`radius` and `length`) and a `hull`. */
export interface SolidShape {
    /** The whole of each side. */
    size?: Vector;
    radius?: number;
    /** Of a capsule's straight part, along y. */
    length?: number;
    /** From `addHull`. */
    hull?: Hull;
}

/** @internal */
export const solidShapeOptions = ["size", "radius", "length", "hull"];

/** Serves any number of solids of the world that made it. */
export class Hull {
    /** Its `AmbientSolidShape`. */
    private readonly words: Uint32Array;
    private readonly id: number;

    /** @internal */
    constructor({ calls, world, list, hulls }: WorldCore, points: ArrayLike<number>) {
        if (points?.length % 3 !== 0) throw new AmbientError("points must have three numbers for each point");
        calls.writeFloats(list.reserve(4 * points.length), points, points.length, "points");
        calls.worldAddSolidHull(world, list.address, points.length / 3, calls.output);
        this.words = calls.integers.slice(calls.output >> 2, (calls.output + ShapeLayout.byteLength) >> 2);
        this.id = calls.integer(calls.output + ShapeLayout.hullId);
        hulls[this.id] = this;
    }

    /** @internal */
    static write({ calls, hulls }: WorldCore, address: number, hull: Hull): void {
        if (!(hull instanceof Hull) || hulls[hull.id] !== hull) {
            throw new AmbientError("the hull must be one that this world made, and no newer than a restored snapshot");
        }
        calls.integers.set(hull.words, address >> 2);
    }
}

/** @internal Writes an `AmbientSolidShape`, and returns its address. */
export function writeSolidShape(core: WorldCore, address: number, { size, radius, length, hull }: SolidShape): number {
    const { calls } = core;
    if (Number(size !== undefined) + Number(radius !== undefined) + Number(hull !== undefined) !== 1) {
        throw new AmbientError("a solid needs just one of a size, a radius and a hull");
    }
    if (length !== undefined) {
        calls.solidCapsule(address, checkNumber(radius, "a capsule's radius"), checkNumber(length, "length"));
    } else if (size !== undefined) {
        calls.solidBox(address, calls.writeVector(calls.output, size, "size"));
    } else if (hull !== undefined) {
        Hull.write(core, address, hull);
    } else {
        calls.solidSphere(address, checkNumber(radius, "radius"));
    }
    return address;
}
