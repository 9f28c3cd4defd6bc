import { TapSettings } from "./generated/layout.js";
import { Member } from "./member.js";
import type { WorldCore } from "./native/world-core.js";
import { checkIndex, checkNumber, checkOptions, origin, type Vector } from "./values.js";

/** In the world's frame. */
export interface TapOptions {
    position: Vector;
    /** In m³ a second. */
    rate: number;
    velocity?: Vector;
    liquid?: number;
}

function writeTap({ calls }: WorldCore, options: TapOptions): number {
    checkOptions(options, ["position", "rate", "velocity", "liquid"]);
    const settings = calls.first;
    calls.writeVector(settings + TapSettings.position, options.position, "position");
    calls.writeVector(settings + TapSettings.velocity, options.velocity ?? origin, "velocity");
    calls.writeOption(settings + TapSettings.rate, checkNumber(options.rate, "rate"), "rate");
    calls.writeInteger(settings + TapSettings.liquid, checkIndex(options.liquid ?? 0, "liquid"));
    return settings;
}

/** @internal */
export function makeTap(core: WorldCore, options: TapOptions): Tap {
    core.calls.tapAdd(core.world, writeTap(core, options), core.calls.output);
    return new Tap(core, core.calls.handle());
}

/** An endless source of a stream. */
export class Tap extends Member {
    /** @internal */
    constructor(core: WorldCore, handle: bigint) {
        super(core, core.taps, handle);
    }

    /** Replaces all of its options. */
    set(options: TapOptions): void {
        this.core.calls.tapSet(this.core.world, this.handle, writeTap(this.core, options));
    }

    /** @internal */
    protected removeFromLibrary(): void {
        this.core.calls.tapRemove(this.core.world, this.handle);
    }
}
