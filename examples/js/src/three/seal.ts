import { AmbientError } from "../errors.js";
import type { Vessel } from "../vessel.js";

/** Shuts a vessel's mouth and holes for one step, so that no getter, snapshot or packet ever shows them shut. */
export class Seal {
    private readonly vessel: Vessel;
    private hasLidded = false;
    private hasPlugged = false;

    constructor(vessel: Vessel) {
        this.vessel = vessel;
    }

    close(): void {
        const { vessel } = this;
        this.hasPlugged = !vessel.isPlugged;
        if (this.hasPlugged) vessel.setPlugged(true);
        if (vessel.lidded) return;
        try {
            vessel.lidded = true;
            this.hasLidded = true;
        } catch (error) {
            // One that is running over takes no lid until it is down to its brim.
            if (!(error instanceof AmbientError)) throw error;
        }
    }

    /** Undoes just what `close` did. */
    open(): void {
        if (this.hasLidded) this.vessel.lidded = false;
        if (this.hasPlugged) this.vessel.setPlugged(false);
        this.hasLidded = false;
        this.hasPlugged = false;
    }
}
