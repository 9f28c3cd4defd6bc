import type { WorldCore } from "./native/world-core.js";

/** A handle's kind is in its top bits. What is below them fits a number. */
const idBits = 53;

/** @internal */
export function idOf(handle: bigint): number {
    return Number(BigInt.asUintN(idBits, handle));
}

/** @internal The same for a handle in memory, without making a bigint. */
export function idAt({ calls }: WorldCore, address: number): number {
    return (calls.integer(address + 4) % 2 ** (idBits - 32)) * 2 ** 32 + calls.integer(address);
}

/** A vessel, a solid or a tap. */
export abstract class Member {
    /** Its key in `world.vessels`, `solids` or `taps`, which a snapshot keeps. */
    readonly id: number;
    /** @internal */
    readonly core: WorldCore;
    /** @internal Null once it is removed, since a restored world gives the same handles out again. */
    handle: bigint;
    private readonly roster: Map<number, Member>;

    /** @internal */
    constructor(core: WorldCore, roster: Map<number, Member>, handle: bigint) {
        this.id = idOf(handle);
        this.core = core;
        this.handle = handle;
        this.roster = roster;
        roster.set(this.id, this);
    }

    /** By `remove`, or by restoring a snapshot that lacks it. From then on, to read or change it throws. */
    get isRemoved(): boolean {
        return this.handle === 0n;
    }

    /** Takes it out of the world, with any liquid in it. A second call does nothing. */
    remove(): void {
        if (this.isRemoved) return;
        if (!this.core.calls.isDisposed) this.removeFromLibrary();
        this.forget();
    }

    /** @internal */
    forget(): void {
        this.roster.delete(this.id);
        this.handle = 0n;
    }

    /** @internal */
    protected abstract removeFromLibrary(): void;
}
