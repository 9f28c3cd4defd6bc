import { AmbientError } from "./errors.js";
import { SolidReading as ReadingLayout, SolidSettings } from "./generated/layout.js";
import { idAt, Member } from "./member.js";
import type { WorldCore } from "./native/world-core.js";
import { type SolidShape, solidShapeOptions, writeSolidShape } from "./solid-shape.js";
import { checkNumber, checkOptions, origin, type Rotation, unturned, type Vector } from "./values.js";
import { Vessel } from "./vessel.js";

export interface SolidOptions extends SolidShape {
    position?: Vector;
    rotation?: Rotation;
    /** In kg, for a body that your physics moves by `force`. Leave it out for one that is held. */
    mass?: number;
    /** A vessel that it is the outside of, and so is never in: a dipped cup. */
    outsideOf?: Vessel;
}

/** As of the last step, in the world's frame. Forces are in newtons. */
export interface SolidReading {
    /** That it is in, wet or dry. */
    vessel: Vessel | null;
    wetVolume: number;
    /** Where `buoyancy` and `drag` act. */
    centreOfBuoyancy: [number, number, number];
    buoyancy: [number, number, number];
    drag: [number, number, number];
    /** To apply at its centre until the next step, besides gravity. With a mass, it is tempered to be stable. */
    force: [number, number, number];
    torque: [number, number, number];
}

function emptyReading(): SolidReading {
    return {
        vessel: null,
        wetVolume: 0,
        centreOfBuoyancy: [0, 0, 0],
        buoyancy: [0, 0, 0],
        drag: [0, 0, 0],
        force: [0, 0, 0],
        torque: [0, 0, 0],
    };
}

/** @internal */
export function makeSolid(core: WorldCore, options: SolidOptions): Solid {
    checkOptions(options, [...solidShapeOptions, "position", "rotation", "mass", "outsideOf"]);
    const { calls, world } = core;
    const { position = origin, rotation = unturned, mass = 0, outsideOf } = options;
    if (outsideOf !== undefined && !(outsideOf instanceof Vessel && outsideOf.core === core && !outsideOf.isRemoved)) {
        throw new AmbientError("outsideOf must be a vessel that is in this world");
    }
    const shape = writeSolidShape(core, calls.first, options);
    const settings = calls.third;
    calls.writeHandle(settings + SolidSettings.outsideOf, outsideOf?.handle ?? 0n);
    calls.writeOption(settings + SolidSettings.mass, mass, "mass");
    calls.solidAdd(world, shape, calls.writePose(calls.second, position, rotation), settings, calls.output);
    return new Solid(core, calls.handle());
}

/** Ice, a spoon or an olive. You move it, and each step finds the vessel that it is in. */
export class Solid extends Member {
    /** @internal */
    constructor(core: WorldCore, handle: bigint) {
        super(core, core.solids, handle);
    }

    /** For one that is held. Its velocities are estimated from its poses. */
    setPose(position: Vector, rotation: Rotation = unturned): void {
        const { calls, world } = this.core;
        calls.solidSetPose(world, this.handle, calls.writePose(calls.first, position, rotation));
    }

    /** For one that your physics moves. Both velocities are in the world's frame, the second in radians a second. */
    setMovingPose(position: Vector, rotation: Rotation, velocity: Vector, angularVelocity: Vector = origin): void {
        const { calls, world } = this.core;
        calls.solidSetMovingPose(
            world,
            this.handle,
            calls.writePose(calls.first, position, rotation),
            calls.writeVector(calls.second, velocity, "velocity"),
            calls.writeVector(calls.third, angularVelocity, "angularVelocity"),
        );
    }

    /** As when ice melts. `mass` is 0 for one that is held. */
    setShape(shape: SolidShape, mass: number): void {
        checkOptions(shape, solidShapeOptions);
        const { calls, world } = this.core;
        const written = writeSolidShape(this.core, calls.first, shape);
        calls.solidSetShape(world, this.handle, written, checkNumber(mass, "mass"));
    }

    /** What the liquid does to it. */
    reading(into: SolidReading = emptyReading()): SolidReading {
        const { calls, world, vessels } = this.core;
        const { output } = calls;
        calls.solidReading(world, this.handle, output);
        into.vessel = vessels.get(idAt(this.core, output + ReadingLayout.vessel)) ?? null;
        into.wetVolume = calls.float(output + ReadingLayout.wetVolume);
        calls.readFloats(output + ReadingLayout.centreOfBuoyancy, into.centreOfBuoyancy);
        calls.readFloats(output + ReadingLayout.buoyancy, into.buoyancy);
        calls.readFloats(output + ReadingLayout.drag, into.drag);
        calls.readFloats(output + ReadingLayout.force, into.force);
        calls.readFloats(output + ReadingLayout.torque, into.torque);
        return into;
    }

    /** @internal */
    protected removeFromLibrary(): void {
        this.core.calls.solidRemove(this.core.world, this.handle);
    }
}
