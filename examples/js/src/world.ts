import { AmbientError } from "./errors.js";
import { Plane, PuddleSettings, StreamMeshSize, WorldSettings } from "./generated/layout.js";
import { type LiquidOptions, writeLiquid } from "./liquid.js";
import { startInstance } from "./native/load.js";
import { WorldCore } from "./native/world-core.js";
import { emptyPuddle, fetchPuddles, meshPuddles, type Puddle, readPuddle } from "./puddles.js";
import {
    type BoxOptions,
    type FrustumOptions,
    type ModelOptions,
    makeBox,
    makeFrustum,
    makeLathe,
    makeModel,
    type Shape,
} from "./shape.js";
import { restore, save } from "./snapshot.js";
import { makeSolid, type Solid, type SolidOptions } from "./solid.js";
import { Hull } from "./solid-shape.js";
import { makeTap, type Tap, type TapOptions } from "./tap.js";
import { Triangles } from "./triangles.js";
import { type Bytes, checkChoice, checkIndex, checkNumber, checkOptions, type Vector } from "./values.js";
import { makeVessel, type Vessel, type VesselOptions } from "./vessel.js";

export interface WorldOptions {
    /** In m/s². The default is the Earth's, along -y. Zero is refused: the least is 1e-6. */
    gravity?: Vector;
    /** Liquid 0. The default is water. */
    liquid?: LiquidOptions;
    /** The y of a level floor at which streams end. The default is none. */
    ground?: number;
    /** Whether what lands on the ground lies there. */
    puddles?: boolean;
    /** The depth in metres that a puddle loses in a second. */
    dryingRate?: number;
}

/** In the order of `AmbientAccount`. */
const accounts = [
    "vessels",
    "flight",
    "outside",
    "sea",
    "ground",
    "scenery",
    "taps",
    "drains",
    "host",
    "sync",
    "classic",
    "dried",
] as const;
const largestFloat = 3.4e38;

/** Where liquid is or, as a negative volume, came from. "host" is `fill`, `take` and the like, and "sync" is packets. */
export type Account = "vessels" | "flight" | "sea" | "ground" | "dried" | "taps" | "host" | "sync";

/** Vessels that slosh and pour into one another. Lengths are in metres and volumes in m³. */
export class World {
    private readonly core: WorldCore;
    private readonly quantum: number;

    /** @internal */
    constructor(core: WorldCore) {
        this.core = core;
        core.calls.worldQuantum(core.world, core.calls.output);
        this.quantum = core.calls.double(core.calls.output);
    }

    /** By their ids, as are the next two. */
    get vessels(): ReadonlyMap<number, Vessel> {
        return this.core.vessels;
    }

    get solids(): ReadonlyMap<number, Solid> {
        return this.core.solids;
    }

    get taps(): ReadonlyMap<number, Tap> {
        return this.core.taps;
    }

    addFrustum(options: FrustumOptions): Shape {
        return makeFrustum(this.core, options);
    }

    addBox(options: BoxOptions): Shape {
        return makeBox(this.core, options);
    }

    /** `profile` is the inner wall as [radius, y], from the floor to the rim. */
    addLathe(profile: readonly ArrayLike<number>[]): Shape {
        return makeLathe(this.core, profile);
    }

    /**
     * Finds where a drawn model holds liquid, which may take a second. `positions` has three numbers
     * for each vertex. Without `indices`, each three vertices are a triangle.
     */
    addModel(
        positions: ArrayLike<number>,
        indices: ArrayLike<number> | null = null,
        options: ModelOptions = {},
    ): Shape {
        return makeModel(this.core, positions, indices, options);
    }

    addVessel(shape: Shape, options: VesselOptions = {}): Vessel {
        return makeVessel(this.core, shape, options);
    }

    /** The convex hull of `points`, three numbers each, as a shape for solids. It may have 4,096 triangles. */
    addHull(points: ArrayLike<number>): Hull {
        return new Hull(this.core, points);
    }

    addSolid(options: SolidOptions): Solid {
        return makeSolid(this.core, options);
    }

    addTap(options: TapOptions): Tap {
        return makeTap(this.core, options);
    }

    /** Returns its number. */
    addLiquid(options: LiquidOptions = {}): number {
        const { calls, world } = this.core;
        calls.worldAddDrink(world, writeLiquid(calls, calls.first, options), calls.output);
        return calls.integer(calls.output);
    }

    /** Liquids mix unless told so. Those that don't lie in layers. */
    setImmiscible(first: number, second: number, immiscible = true): void {
        this.core.calls.worldSetImmiscible(
            this.core.world,
            checkIndex(first, "the first liquid"),
            checkIndex(second, "the second liquid"),
            immiscible ? 1 : 0,
        );
    }

    /** Zero is refused: the least is 1e-6 m/s². */
    setGravity(gravity: Vector): void {
        const { calls, world } = this.core;
        calls.worldSetGravity(world, calls.writeVector(calls.first, gravity, "gravity"));
    }

    /** The y of a level floor, or null for none. */
    setGround(height: number | null): void {
        const { calls, world } = this.core;
        calls.writeVector(calls.first + Plane.normal, [0, 1, 0], "normal");
        calls.writeOption(calls.first + Plane.offset, height === null ? 0 : checkNumber(height, "ground"), "ground");
        calls.worldSetGround(world, height === null ? 0 : 1, calls.first);
    }

    /** The height of an endless body of liquid, or null for none. It fills what is dipped in it, and ends streams. */
    setSea(level: number | null, liquid = 0): void {
        const { calls, world } = this.core;
        const height = level === null ? 0 : checkNumber(level, "the sea's level");
        calls.worldSetSea(world, level === null ? 0 : 1, height, checkIndex(liquid, "liquid"));
    }

    /** Advances by `dt` seconds. */
    step(dt: number): void {
        this.core.calls.worldStep(this.core.world, checkNumber(dt, "dt"));
    }

    /** Of all liquids together. The accounts sum to zero. */
    volumeIn(account: Account): number {
        const { calls, world, list } = this.core;
        const number = checkChoice(account, accounts, "account");
        calls.worldLedger(world, number, 0, 0, calls.output);
        const liquids = calls.integer(calls.output);
        calls.worldLedger(world, number, list.reserve(8 * liquids), liquids, calls.output);
        let quanta = 0;
        for (let i = 0; i < liquids; ++i) quanta += calls.count(list.address + 8 * i);
        return quanta * this.quantum;
    }

    get puddleCount(): number {
        return fetchPuddles(this.core);
    }

    /** Their order holds until the world is changed. */
    puddle(index: number, into: Puddle = emptyPuddle()): Puddle {
        const count = fetchPuddles(this.core);
        if (checkIndex(index, "index") >= count) {
            throw new AmbientError(`there is no puddle ${index}: the world has ${count}`, "out-of-range");
        }
        return readPuddle(this.core, index, into);
    }

    /** Takes away what puddles have within `radius` of `point`, and returns its volume. */
    wipe(point: Vector, radius: number): number {
        const { calls, world } = this.core;
        calls.worldWipe(
            world,
            calls.writeVector(calls.first, point, "point"),
            checkNumber(radius, "radius"),
            largestFloat,
            calls.output,
        );
        return calls.float(calls.output);
    }

    /** All liquid in flight, as tubes and drops in the world's frame. */
    streamMesh(into = new Triangles()): Triangles {
        const { calls, world, mesh } = this.core;
        calls.worldStreamMesh(world, 0, 0, 0, 0, 0, 0, 0, calls.output);
        const vertices = calls.integer(calls.output + StreamMeshSize.vertexCount);
        const indices = calls.integer(calls.output + StreamMeshSize.indexCount);
        mesh.reserve(vertices, indices);
        calls.worldStreamMesh(
            world,
            0,
            mesh.positions.address,
            mesh.normals.address,
            mesh.colours.address,
            vertices,
            mesh.indices.address,
            indices,
            calls.output,
        );
        return mesh.copyTo(into, vertices, indices);
    }

    /** In the world's frame. */
    puddleMesh(into = new Triangles()): Triangles {
        return meshPuddles(this.core, into);
    }

    /** A snapshot of all but the shapes. It is the start of `into`, if that has room. */
    save(into?: Bytes): Bytes {
        return save(this.core, into);
    }

    /**
     * Goes to a snapshot of this world, or of one with the same shapes in the same order. Vessels, solids
     * and taps whose ids it has stay usable, and the rest are removed. Those that only it has get new objects.
     */
    restore(snapshot: Uint8Array): void {
        restore(this.core, snapshot);
    }

    /** Frees it, with all that it made. Any later call on one of them throws, except `remove`. */
    dispose(): void {
        this.core.calls.dispose();
    }
}

/** A world in metres, with y up. Each has a memory of its own. */
export async function createWorld(options: WorldOptions = {}): Promise<World> {
    checkOptions(options, ["gravity", "liquid", "ground", "puddles", "dryingRate"]);
    const calls = await startInstance();
    const settings = calls.first;
    calls.defaultWorldSettings(settings);
    if (options.gravity !== undefined) {
        calls.writeVector(settings + WorldSettings.gravity, options.gravity, "gravity");
    }
    const liquid = writeLiquid(calls, calls.second, options.liquid ?? {});
    if (options.puddles) {
        const puddles = calls.third;
        calls.defaultPuddleSettings(puddles);
        calls.writeOption(puddles + PuddleSettings.dryingRate, options.dryingRate, "dryingRate");
        calls.worldCreateWithPuddles(settings, puddles, liquid, calls.output);
    } else {
        calls.worldCreateWithDrink(settings, liquid, calls.output);
    }
    const world = new World(new WorldCore(calls, calls.handle()));
    if (options.ground !== undefined) world.setGround(options.ground);
    return world;
}
