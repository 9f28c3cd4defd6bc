import { AmbientError } from "./errors.js";
import { Foam, SloshSettings, VesselLoad, VesselSettings, VesselState } from "./generated/layout.js";
import { emptyLayer, fetchLayers, type Layer, readLayer } from "./layers.js";
import { Member } from "./member.js";
import type { WorldCore } from "./native/world-core.js";
import { applyPacket, makePacket } from "./packet.js";
import { Shape } from "./shape.js";
import { Triangles } from "./triangles.js";
import {
    type Bytes,
    checkIndex,
    checkNumber,
    checkOptions,
    emptyPlane,
    origin,
    type Plane,
    type Rotation,
    unturned,
    type Vector,
} from "./values.js";
import { meshHead, meshLiquid } from "./vessel-mesh.js";

export interface VesselOptions {
    position?: Vector;
    rotation?: Rotation;
    /** In m³, so 300e-6 is 300 ml. It clamps to `shape.capacity`. */
    volume?: number;
    /** From `addLiquid`. The default is 0, the world's own. */
    liquid?: number;
    /** The default is true for a closed model, and otherwise false. */
    lidded?: boolean;
    /** Air gets in some way that the shape doesn't show. Without it, a lone mouth of about 10 mm or less won't pour. */
    vented?: boolean;
    /** Ripples and a vortex on the surface. */
    waves?: boolean;
    /** Liquids that could mix lie in layers if poured in gently, until they are stirred. */
    layers?: boolean;
    /** Added to the damping ratio of the slosh: 0.1 makes a glass forgiving to carry. */
    damping?: number;
}

/** What the liquid does to its vessel, in the world's frame. */
export interface LiquidLoad {
    centreOfMass: [number, number, number];
    /** In newtons, weight included. */
    force: [number, number, number];
}

/** @internal */
export const contentOptions = ["volume", "liquid", "lidded", "vented", "waves", "layers", "damping"];

/** The library would fill a model's head space too, such as a ladle has above its lip, and that spills. */
function clampVolume(volume: number, room: number): number {
    // What is not finite is left for the library to refuse.
    return Number.isFinite(checkNumber(volume, "volume")) ? Math.min(volume, Math.max(room, 0)) : volume;
}

/** @internal */
export function makeVessel(core: WorldCore, shape: Shape, options: VesselOptions): Vessel {
    if (!(shape instanceof Shape) || shape.core !== core) {
        throw new AmbientError("the shape must be one that this world made");
    }
    checkOptions(options, ["position", "rotation", ...contentOptions]);
    const { calls, world } = core;
    const {
        position = origin,
        rotation = unturned,
        volume = 0,
        liquid = 0,
        lidded = shape.kind.startsWith("closed"),
    } = options;
    const settings = calls.second;
    calls.defaultVesselSettings(settings);
    calls.writeOption(settings + VesselSettings.volume, clampVolume(volume, shape.capacity), "volume");
    calls.writeInteger(settings + VesselSettings.liquid, checkIndex(liquid, "liquid"));
    calls.writeInteger(settings + VesselSettings.lidded, Boolean(lidded));
    calls.writeOption(settings + VesselSettings.slosh + SloshSettings.extraDamping, options.damping, "damping");
    calls.vesselAdd(world, shape.id, calls.writePose(calls.first, position, rotation), settings, calls.output);
    const handle = calls.handle();
    if (options.vented) calls.vesselSetVented(world, handle, 1);
    if (options.waves) calls.vesselSetWaves(world, handle, 1);
    if (options.layers) calls.vesselSetLayers(world, handle, 1);
    return new Vessel(core, handle, shape);
}

/** A glass, a bottle or a tub in a world. Volumes are in m³. */
export class Vessel extends Member {
    readonly shape: Shape;

    /** @internal */
    constructor(core: WorldCore, handle: bigint, shape: Shape) {
        super(core, core.vessels, handle);
        this.shape = shape;
    }

    get volume(): number {
        return this.core.calls.float(this.state() + VesselState.volume);
    }

    /** Of the liquid, in kg. */
    get mass(): number {
        return this.core.calls.float(this.state() + VesselState.mass);
    }

    get isPouring(): boolean {
        return this.core.calls.integer(this.state() + VesselState.isPouring) !== 0;
    }

    /** Whether none of its model's holes is open. */
    get isPlugged(): boolean {
        const { calls, world } = this.core;
        calls.vesselIsPlugged(world, this.handle, calls.output);
        return calls.integer(calls.output) !== 0;
    }

    get lidded(): boolean {
        return this.core.calls.integer(this.state() + VesselState.isOpen) === 0;
    }

    set lidded(lidded: boolean) {
        this.core.calls.vesselSetLid(this.core.world, this.handle, lidded ? 1 : 0);
    }

    /** An even mixture is one, and an empty vessel has none. */
    get layerCount(): number {
        return fetchLayers(this.core, this.handle);
    }

    /** Of the head of foam, with the liquid in it. */
    get foamVolume(): number {
        const { calls, world } = this.core;
        calls.vesselFoam(world, this.handle, calls.output);
        return calls.float(calls.output + Foam.volume);
    }

    /** Where it is at the end of the next step. Poses may repeat, come late, jitter and jump. */
    setPose(position: Vector, rotation: Rotation = unturned): void {
        const { calls, world } = this.core;
        calls.vesselSetPose(world, this.handle, calls.writePose(calls.first, position, rotation));
    }

    /** For a pose that was true at `time`: seconds on any clock, such as your physics's. A dead stop is felt in full. */
    setTimedPose(position: Vector, rotation: Rotation, time: number): void {
        const { calls, world } = this.core;
        const pose = calls.writePose(calls.first, position, rotation);
        calls.vesselSetTimedPose(world, this.handle, pose, checkNumber(time, "time"));
    }

    /**
     * With the velocity of `position` and the angular velocity in radians a second, both in the world's frame.
     * The liquid feels these, and not how the pose changes.
     */
    setMovingPose(position: Vector, rotation: Rotation, velocity: Vector, angularVelocity: Vector = origin): void {
        const { calls, world } = this.core;
        calls.vesselSetMovingPose(
            world,
            this.handle,
            calls.writePose(calls.first, position, rotation),
            calls.writeVector(calls.second, velocity, "velocity"),
            calls.writeVector(calls.third, angularVelocity, "angularVelocity"),
        );
    }

    /** Jumps there without stirring the liquid. */
    teleport(position: Vector, rotation: Rotation = unturned): void {
        const { calls, world } = this.core;
        calls.vesselTeleport(world, this.handle, calls.writePose(calls.first, position, rotation));
    }

    /** Adds up to `volume`, as far as `shape.capacity`, without disturbing layers. Returns how much went in. */
    fill(volume: number, liquid = 0): number {
        const { calls, world } = this.core;
        const added = clampVolume(volume, this.shape.capacity - this.volume);
        calls.vesselFill(world, this.handle, added, checkIndex(liquid, "liquid"), calls.output);
        return calls.float(calls.output);
    }

    /** Takes up to `volume` from the top, and returns how much came out. */
    take(volume: number): number {
        const { calls, world } = this.core;
        calls.vesselTake(world, this.handle, checkNumber(volume, "volume"), calls.output);
        return calls.float(calls.output);
    }

    /** Sets the swirl, in radians a second, and mingles the layers by the work of that. */
    stir(swirl: number): void {
        this.core.calls.vesselStir(this.core.world, this.handle, checkNumber(swirl, "swirl"));
    }

    /** Stops or opens the holes of a leaking model. */
    setPlugged(plugged: boolean): void {
        this.core.calls.vesselSetPlugged(this.core.world, this.handle, plugged ? 1 : 0);
    }

    /** The liquid's plane, in the world's frame. */
    surface(into: Plane = emptyPlane()): Plane {
        return this.core.calls.readPlane(this.state() + VesselState.surface, into);
    }

    /** The height of the wavy surface over or under a point, both in the world's frame. */
    levelAt(point: Vector): number {
        const { calls, world } = this.core;
        calls.vesselLevelAt(world, this.handle, calls.writeVector(calls.first, point, "point"), calls.output);
        return calls.float(calls.output);
    }

    /** For the vessel's rigid body. */
    liquidLoad(into: LiquidLoad = { centreOfMass: [0, 0, 0], force: [0, 0, 0] }): LiquidLoad {
        const { calls, world } = this.core;
        calls.vesselLiquidLoad(world, this.handle, calls.output);
        calls.readFloats(calls.output + VesselLoad.centreOfMass, into.centreOfMass);
        calls.readFloats(calls.output + VesselLoad.force, into.force);
        return into;
    }

    /** From the bottom. */
    layer(index: number, into: Layer = emptyLayer()): Layer {
        const count = fetchLayers(this.core, this.handle);
        if (checkIndex(index, "index") >= count) {
            throw new AmbientError(`there is no layer ${index}: the vessel has ${count}`, "out-of-range");
        }
        return readLayer(this.core, index, into);
    }

    /** The liquid, with its waves and its layers from the bottom up, in the shape's frame. */
    liquidMesh(into = new Triangles()): Triangles {
        return meshLiquid(this.core, this.handle, this.shape.liquidMesh, into);
    }

    /** The head of foam, in the shape's frame. */
    headMesh(into = new Triangles()): Triangles {
        return meshHead(this.core, this.handle, this.shape.liquidMesh, into);
    }

    /**
     * Its liquids, lid, surface, layers, foam and swirl, for other players: 36 bytes, and 9 for each liquid
     * in it. They are the start of `into`, if that has room. It makes this player the vessel's owner.
     */
    makePacket(into?: Bytes): Bytes {
        return makePacket(this.core, this.handle, into);
    }

    /** Returns false, and does nothing, for a packet that is repeated or late. */
    applyPacket(packet: Uint8Array): boolean {
        return applyPacket(this.core, this.handle, packet);
    }

    /**
     * Makes this player its owner at once: the last owner's packets are ignored from now on. Of players who
     * claim it at once, the highest `rank`, from 0 to 255, wins.
     */
    claim(rank = 0): void {
        this.core.calls.vesselClaimWithRank(this.core.world, this.handle, checkIndex(rank, "rank"));
    }

    /** @internal */
    protected removeFromLibrary(): void {
        this.core.calls.vesselRemove(this.core.world, this.handle);
    }

    /** The address of a fresh `AmbientVesselState`. */
    private state(): number {
        const { calls, world } = this.core;
        calls.vesselState(world, this.handle, calls.output);
        return calls.output;
    }
}
