import type { Vector3Like } from "three";
import { AmbientError } from "../errors.js";
import type { Rotation, Vector } from "../values.js";
import type { Vessel } from "../vessel.js";

/** An array, or anything with x, y and z, as three.js and physics engines have. */
export type AnyVector = Vector | Vector3Like;

/** The library refuses a velocity or a time past these. */
const fastest = 1e9;
const latest = 1e15;

function checkVector(vector: AnyVector, name: string): void {
    const list = vector as Vector;
    const named = vector as Vector3Like;
    const isValid =
        list?.length === 3
            ? typeof list[0] === "number" && typeof list[1] === "number" && typeof list[2] === "number"
            : typeof named?.x === "number" && typeof named.y === "number" && typeof named.z === "number";
    if (!isValid) throw new AmbientError(`${name} must be an array of 3 numbers, or have x, y and z`);
}

/** Returns whether the library would take it. */
function copyVelocity(from: AnyVector, into: Float64Array): boolean {
    into[0] = "x" in from ? from.x : from[0];
    into[1] = "x" in from ? from.y : from[1];
    into[2] = "x" in from ? from.z : from[2];
    return Math.abs(into[0]) <= fastest && Math.abs(into[1]) <= fastest && Math.abs(into[2]) <= fastest;
}

/** What the user has told of an object's next pose. Numbers from a body that has blown up are dropped. */
export class KnownMotion {
    private readonly velocity = new Float64Array(3);
    private readonly angularVelocity = new Float64Array(3);
    private time = 0;
    private hasVelocities = false;
    private hasTime = false;

    setVelocities(velocity: AnyVector, angularVelocity: AnyVector): void {
        checkVector(velocity, "velocity");
        checkVector(angularVelocity, "angularVelocity");
        this.hasVelocities =
            copyVelocity(velocity, this.velocity) && copyVelocity(angularVelocity, this.angularVelocity);
    }

    setTime(time: number): void {
        if (typeof time !== "number") throw new AmbientError("time must be a number");
        this.time = time;
        this.hasTime = Math.abs(time) <= latest;
    }

    move(vessel: Vessel, position: Vector, rotation: Rotation): void {
        if (this.hasVelocities) vessel.setMovingPose(position, rotation, this.velocity, this.angularVelocity);
        else if (this.hasTime) vessel.setTimedPose(position, rotation, this.time);
        else vessel.setPose(position, rotation);
    }

    forget(): void {
        this.hasVelocities = false;
        this.hasTime = false;
    }
}
