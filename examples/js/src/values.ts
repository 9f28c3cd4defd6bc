// The small values that calls take, and the checks that WebAssembly would skip by converting them.
import { AmbientError } from "./errors.js";

/** x, y and z. */
export type Vector = ArrayLike<number>;
/** x, y, z and w, of unit length. */
export type Rotation = ArrayLike<number>;
/** Linear red, green and blue, and opacity, each from 0 to 1. */
export type Colour = [number, number, number, number];

/** Not in shared memory, so that a `Blob` or a `WebSocket` takes them. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** The points whose dot product with `normal` is `offset`. Liquid lies against the normal. */
export interface Plane {
    normal: [number, number, number];
    offset: number;
}

export const origin: Vector = [0, 0, 0];
export const unturned: Rotation = [0, 0, 0, 1];

export function emptyPlane(): Plane {
    return { normal: [0, 1, 0], offset: 0 };
}

export function checkNumber(value: unknown, name: string): number {
    if (typeof value !== "number" || Number.isNaN(value)) {
        throw new AmbientError(`${name} must be a number`);
    }
    return value;
}

export function checkIndex(value: unknown, name: string): number {
    if (typeof value !== "number" || value >>> 0 !== value) {
        throw new AmbientError(`${name} must be a whole number, and not negative`);
    }
    return value;
}

export function checkNumbers(values: ArrayLike<number>, length: number, name: string): void {
    let isValid = values?.length === length;
    for (let i = 0; isValid && i < length; ++i) isValid = typeof values[i] === "number";
    if (!isValid) throw new AmbientError(`${name} must be an array of ${length} numbers`);
}

/** Refuses a misspelt option, which would otherwise do nothing. */
export function checkOptions(options: object, known: readonly string[]): void {
    if (typeof options !== "object" || options === null) {
        throw new AmbientError(`the options must be an object with any of ${known.join(", ")}`);
    }
    const unknown = Object.keys(options).find((key) => !known.includes(key));
    if (unknown !== undefined) {
        throw new AmbientError(`there is no option '${unknown}'; there are ${known.join(", ")}`);
    }
}

/** The place of `value` among `choices`, which is its number in the C interface. */
export function checkChoice(value: string, choices: readonly string[], name: string): number {
    if (!choices.includes(value)) {
        throw new AmbientError(`${name} must be one of ${choices.join(", ")}`);
    }
    return choices.indexOf(value);
}
