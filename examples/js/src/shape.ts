// The spaces that hold liquid. Each is in its own frame, in metres.
import { AmbientError } from "./errors.js";
import { ModelInfo, ModelSettings, ShapeInfo, Vec2 } from "./generated/layout.js";
import type { WorldCore } from "./native/world-core.js";
import { checkChoice, checkIndex, checkNumber, checkOptions, type Vector } from "./values.js";

const kinds = ["open", "closed-with-inside", "closed-solid", "leaking"] as const;
const readings = ["automatic", "open", "closed"] as const;
/** Round a round shape's liquid. */
const drawnSides = 64;

export type ShapeKind = (typeof kinds)[number];

/** Its floor is at y = 0. */
export interface FrustumOptions {
    bottomRadius: number;
    topRadius: number;
    height: number;
}

/** Its floor is centred on the origin. */
export interface BoxOptions {
    width: number;
    height: number;
    depth: number;
}

export interface ModelOptions {
    /** In the model's frame, as it stands. The default is +y. */
    up?: Vector;
    /** "open" takes the basin on top, and "closed" what the model shuts in. */
    reading?: (typeof readings)[number];
    /** Lattice cells along each axis, from 16 to 400. */
    resolution?: number;
    /** Comes off a closed solid all round. */
    wallThickness?: number;
}

/** Serves any number of vessels of the world that made it, and lasts as long as that world. */
export class Shape {
    /** In m³: upright, and with any holes plugged. */
    readonly capacity: number;
    /** What a model was found to be. Vessels of the two closed kinds start with their lid on. */
    readonly kind: ShapeKind;
    /** @internal */
    readonly core: WorldCore;
    /** @internal */
    readonly id: number;
    /** @internal */
    readonly liquidMesh: bigint;
    /** @internal Only a model has one. The other shapes are symmetrical about +y. */
    readonly modelUp: Vector | undefined;

    /** @internal Takes over the shape that the last call made. */
    constructor(core: WorldCore, kind: ShapeKind = "open", capacity?: number, modelUp?: Vector) {
        const { calls } = core;
        const shape = calls.handle();
        try {
            calls.shapeInfo(shape, calls.output);
            this.capacity = capacity ?? calls.float(calls.output + ShapeInfo.capacity);
            calls.liquidMeshCreate(shape, drawnSides, calls.output);
            this.liquidMesh = calls.handle();
            calls.worldAddShape(core.world, shape, calls.output);
            this.id = calls.integer(calls.output);
        } finally {
            calls.destroy(shape);
        }
        this.core = core;
        this.kind = kind;
        this.modelUp = modelUp;
        core.shapes[this.id] = this;
    }
}

/** @internal */
export function makeFrustum(core: WorldCore, options: FrustumOptions): Shape {
    checkOptions(options, ["bottomRadius", "topRadius", "height"]);
    const bottomRadius = checkNumber(options.bottomRadius, "bottomRadius");
    const topRadius = checkNumber(options.topRadius, "topRadius");
    const height = checkNumber(options.height, "height");
    core.calls.shapeCreateFrustum(bottomRadius, 0, topRadius, height, 0, core.calls.output);
    return new Shape(core);
}

/** @internal */
export function makeBox(core: WorldCore, options: BoxOptions): Shape {
    checkOptions(options, ["width", "height", "depth"]);
    const { calls } = core;
    const x = checkNumber(options.width, "width") / 2;
    const y = checkNumber(options.height, "height");
    const z = checkNumber(options.depth, "depth") / 2;
    const low = calls.writeVector(calls.first, [-x, 0, -z], "the box");
    const high = calls.writeVector(calls.second, [x, y, z], "the box");
    calls.shapeCreateBox(low, high, 0, calls.output);
    return new Shape(core);
}

/** @internal */
export function makeLathe(core: WorldCore, profile: readonly ArrayLike<number>[]): Shape {
    if (!Array.isArray(profile)) throw new AmbientError("profile must be an array of [radius, y]");
    const { calls } = core;
    const points = core.list.reserve(Vec2.byteLength * profile.length);
    for (const [i, point] of profile.entries()) {
        calls.writeFloats(points + Vec2.byteLength * i, point, 2, `point ${i} of the profile`);
    }
    calls.shapeCreateLathe(points, profile.length, 0, calls.output);
    return new Shape(core);
}

/** @internal */
export const modelOptions = ["up", "reading", "resolution", "wallThickness"];

function writeModelSettings({ calls }: WorldCore, options: ModelOptions): number {
    checkOptions(options, modelOptions);
    const { up, reading = "automatic", resolution, wallThickness } = options;
    const settings = calls.first;
    calls.defaultModelSettings(settings);
    if (up !== undefined) calls.writeVector(settings + ModelSettings.up, up, "up");
    calls.writeInteger(settings + ModelSettings.reading, checkChoice(reading, readings, "reading"));
    if (resolution !== undefined) {
        calls.writeInteger(settings + ModelSettings.resolution, checkIndex(resolution, "resolution"));
    }
    calls.writeOption(settings + ModelSettings.wallThickness, wallThickness, "wallThickness");
    return settings;
}

/** @internal */
export function makeModel(
    core: WorldCore,
    positions: ArrayLike<number>,
    indices: ArrayLike<number> | null,
    options: ModelOptions,
): Shape {
    if (positions?.length % 3 !== 0) {
        throw new AmbientError("positions must have three numbers for each vertex");
    }
    const { calls, mesh } = core;
    const settings = writeModelSettings(core, options);
    const vertexCount = positions.length / 3;
    const indexCount = indices ? checkIndex(indices.length, "the length of indices") : vertexCount;
    mesh.reserve(vertexCount, indexCount);
    calls.writeFloats(mesh.positions.address, positions, positions.length, "positions");
    for (let i = 0; i < indexCount; ++i) {
        const index = indices ? checkIndex(indices[i], "each index") : i;
        calls.writeInteger(mesh.indices.address + 4 * i, index);
    }
    calls.modelCreate(
        mesh.positions.address,
        vertexCount,
        mesh.indices.address,
        indexCount,
        settings,
        0,
        0,
        calls.output,
    );
    const model = calls.handle();
    try {
        calls.modelInfo(model, calls.output);
        const kind = kinds[calls.integer(calls.output + ModelInfo.kind)];
        const capacity = calls.float(calls.output + ModelInfo.capacity);
        calls.shapeCreateFromModel(model, calls.output);
        return new Shape(core, kind, capacity, Array.from(options.up ?? [0, 1, 0]));
    } finally {
        calls.destroy(model);
    }
}
