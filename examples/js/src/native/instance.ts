// One running copy of the WebAssembly, and its memory. `Calls` adds the C functions to it.
import { AmbientError, errorOf } from "../errors.js";
import { Plane as PlaneLayout, Pose, Status } from "../generated/layout.js";
import { checkNumber, checkNumbers, type Plane, type Rotation, type Vector } from "../values.js";

type Functions = Record<string, (...values: (number | bigint)[]) => number>;

/** Room for any one struct. */
const slotBytes = 256;

/** Stands in for the functions once the memory has been let go. */
const disposedFunctions: Functions = new Proxy(
    {},
    {
        get() {
            throw new AmbientError("this world or fluid has been disposed", "stale-handle");
        },
    },
);

export class Instance {
    protected exports: Functions;
    protected readonly status: number;
    private memory: WebAssembly.Memory;
    context = 0;
    /** Addresses for the structs that one call takes, and for the one that it gives. */
    readonly first: number;
    readonly second: number;
    readonly third: number;
    readonly output: number;
    bytes = new Uint8Array(0);
    floats = new Float32Array(0);
    integers = new Uint32Array(0);

    constructor(exports: WebAssembly.Exports) {
        this.exports = exports as Functions;
        this.memory = exports.memory as WebAssembly.Memory;
        this.exports._initialize();
        this.status = this.allocate(slotBytes);
        this.first = this.allocate(slotBytes);
        this.second = this.allocate(slotBytes);
        this.third = this.allocate(slotBytes);
        this.output = this.allocate(slotBytes);
        this.followMemory();
    }

    /** Memory that grows leaves the old views of it empty. */
    followMemory(): void {
        this.bytes = new Uint8Array(this.memory.buffer);
        this.floats = new Float32Array(this.memory.buffer);
        this.integers = new Uint32Array(this.memory.buffer);
    }

    /** All that it made is in its own memory, so letting go of that frees everything. */
    dispose(): void {
        this.exports = disposedFunctions;
        this.memory = new WebAssembly.Memory({ initial: 0 });
        this.followMemory();
    }

    get isDisposed(): boolean {
        return this.exports === disposedFunctions;
    }

    allocate(bytes: number): number {
        const address = bytes < 2 ** 31 ? this.exports.malloc(bytes) : 0;
        if (address === 0) {
            throw new AmbientError(`there is no room for ${bytes} more bytes`, "limit-exceeded");
        }
        return address;
    }

    free(address: number): void {
        this.exports.free(address);
    }

    /** Throws if the last call was refused. */
    protected check(): void {
        const code = this.integer(this.status + Status.code);
        if (code === 0) return;
        const bytes = new Uint8Array(this.memory.buffer, this.integer(this.status + Status.message));
        throw errorOf(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))), code);
    }

    float(address: number): number {
        return this.floats[address >> 2];
    }

    integer(address: number): number {
        return this.integers[address >> 2];
    }

    double(address: number): number {
        return new DataView(this.memory.buffer).getFloat64(address, true);
    }

    /** An int64_t, which is exact up to 2^53. */
    count(address: number): number {
        return (this.integer(address + 4) | 0) * 2 ** 32 + this.integer(address);
    }

    /** The handle that the last call wrote to `output`. */
    handle(): bigint {
        return new DataView(this.memory.buffer).getBigUint64(this.output, true);
    }

    readFloats(address: number, into: number[]): void {
        for (let i = 0; i < into.length; ++i) into[i] = this.floats[(address >> 2) + i];
    }

    readPlane(address: number, into: Plane): Plane {
        this.readFloats(address + PlaneLayout.normal, into.normal);
        into.offset = this.float(address + PlaneLayout.offset);
        return into;
    }

    writeInteger(address: number, value: number | boolean): void {
        this.integers[address >> 2] = Number(value);
    }

    writeHandle(address: number, handle: bigint): void {
        this.integers[address >> 2] = Number(handle & 0xffffffffn);
        this.integers[(address >> 2) + 1] = Number(handle >> 32n);
    }

    /** An undefined option leaves the default that is there. */
    writeOption(address: number, value: number | undefined, name: string): void {
        if (value !== undefined) this.floats[address >> 2] = checkNumber(value, name);
    }

    /** Returns `address`, as do the rest. */
    writeFloats(address: number, values: ArrayLike<number>, length: number, name: string): number {
        checkNumbers(values, length, name);
        for (let i = 0; i < length; ++i) this.floats[(address >> 2) + i] = values[i];
        return address;
    }

    writeVector(address: number, vector: Vector, name: string): number {
        return this.writeFloats(address, vector, 3, name);
    }

    /** The C interface takes half of a box's size. */
    writeHalf(address: number, size: Vector, name: string): number {
        this.writeVector(address, size, name);
        for (let i = 0; i < 3; ++i) this.floats[(address >> 2) + i] /= 2;
        return address;
    }

    writePose(address: number, position: Vector, rotation: Rotation): number {
        this.writeVector(address + Pose.position, position, "position");
        this.writeFloats(address + Pose.rotation, rotation, 4, "rotation");
        return address;
    }
}
