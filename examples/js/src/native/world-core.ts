import type { Calls } from "../generated/calls.js";
import type { Shape } from "../shape.js";
import type { Solid } from "../solid.js";
import type { Hull } from "../solid-shape.js";
import type { Tap } from "../tap.js";
import type { Vessel } from "../vessel.js";
import { Block } from "./block.js";
import { MeshBlocks } from "./mesh-blocks.js";

/** What a world shares with its shapes, vessels, solids and taps. */
export class WorldCore {
    readonly calls: Calls;
    readonly world: bigint;
    /** For a call's array of structs. */
    readonly list: Block;
    readonly mesh: MeshBlocks;
    /** All by their ids. */
    readonly shapes: Shape[] = [];
    readonly hulls: Hull[] = [];
    readonly vessels = new Map<number, Vessel>();
    readonly solids = new Map<number, Solid>();
    readonly taps = new Map<number, Tap>();

    constructor(calls: Calls, world: bigint) {
        this.calls = calls;
        this.world = world;
        this.list = new Block(calls);
        this.mesh = new MeshBlocks(calls);
    }
}
