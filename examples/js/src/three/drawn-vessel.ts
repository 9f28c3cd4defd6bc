import { type Material, type Matrix4, type Object3D, Quaternion, type Scene, Vector3 } from "three";
import type { Rotation } from "../values.js";
import type { Vessel } from "../vessel.js";
import { ChangingMesh } from "./changing-mesh.js";
import { KnownMotion } from "./known-motion.js";
import { Placement } from "./placement.js";
import { Seal } from "./seal.js";

const position = [0, 0, 0];
const rotation: [number, number, number, number] = [0, 0, 0, 1];
/** The library can't switch a vessel off, so one that is set aside is sealed, and stands where no stream or solid goes. */
const aside = [1e5, 1e5, 1e5];
/** An object below this share of its measured volume, a hundredth each way, has been shrunk to hide it. */
const leastVolume = 1e-6;
/** A scale that is off by this share, for this many seconds, is no passing animation. */
const misfitShare = 0.15;
const misfitTime = 2;

function isShown(object: Object3D | null): boolean {
    return object === null || (object.visible && isShown(object.parent));
}

export function isInScene(object: Object3D | null): boolean {
    return object !== null && ((object as Scene).isScene || isInScene(object.parent));
}

/** Ties a vessel to the object that it follows, and draws what is in it. */
export class DrawnVessel {
    readonly object: Object3D;
    readonly vessel: Vessel;
    readonly liquid: ChangingMesh;
    readonly head: ChangingMesh;
    readonly motion = new KnownMotion();
    readonly seal: Seal;
    private readonly placement = new Placement();
    /** The object's stretch that the vessel's shape fits, and its inverse. */
    private readonly stretch: Matrix4;
    private readonly unstretch: Matrix4;
    private readonly upright: Rotation;
    private isPresent = true;
    private isAside = false;
    private misfitFor = 0;
    private hasWarned = false;

    constructor(object: Object3D, vessel: Vessel, stretch: Matrix4, liquid: Material, foam: Material) {
        this.object = object;
        this.vessel = vessel;
        this.seal = new Seal(vessel);
        this.liquid = new ChangingMesh(liquid);
        this.head = new ChangingMesh(foam);
        this.stretch = stretch;
        this.unstretch = stretch.clone().invert();
        const up = new Vector3().fromArray(vessel.shape.modelUp ?? [0, 1, 0]).normalize();
        this.upright = new Quaternion().setFromUnitVectors(up, new Vector3(0, 1, 0)).toArray();
    }

    /** Finds where the object is now, and shows the liquid there if the object is shown. */
    locate(needsScene: boolean): void {
        const { object, liquid, head } = this;
        const isPlaced = this.placement.read(object).isFinite;
        // The liquid takes on any change of scale, so that it stays inside the object.
        liquid.matrixWorld.multiplyMatrices(object.matrixWorld, this.unstretch);
        head.matrixWorld.copy(liquid.matrixWorld);
        const hasSize = Math.abs(liquid.matrixWorld.determinant()) > leastVolume;
        this.isPresent = isPlaced && hasSize && (!needsScene || isInScene(object));
        liquid.visible = this.isDrawn && liquid.triangles.indexCount > 0;
        head.visible = this.isDrawn && head.triangles.indexCount > 0;
    }

    follow(dt: number): void {
        const { placement, vessel } = this;
        if (this.isPresent) {
            placement.position.toArray(position);
            placement.rotation.toArray(rotation);
            if (this.isAside) vessel.teleport(position, rotation);
            else this.motion.move(vessel, position, rotation);
        } else if (this.isAside) {
            // A restored snapshot may have brought it back.
            vessel.setPose(aside, this.upright);
        } else {
            vessel.teleport(aside, this.upright);
        }
        this.motion.forget();
        this.isAside = !this.isPresent;
        if (this.isAside) this.seal.close();

        const isMisfit = this.isPresent && !placement.hasStretch(this.stretch, misfitShare);
        this.misfitFor = isMisfit ? this.misfitFor + dt : 0;
        if (!placement.isFinite) this.warn("has a position, rotation or scale that is not finite, or past 1e12");
        if (this.misfitFor > misfitTime) {
            this.warn("still holds and pours as at the scale it was added with; remove its vessel and add it again");
        }
    }

    draw(): void {
        if (!this.isDrawn) return;
        this.vessel.liquidMesh(this.liquid.triangles);
        this.vessel.headMesh(this.head.triangles);
        this.liquid.refresh();
        this.head.refresh();
    }

    dispose(): void {
        this.vessel.remove();
        this.liquid.removeFromParent().geometry.dispose();
        this.head.removeFromParent().geometry.dispose();
    }

    private get isDrawn(): boolean {
        return this.isPresent && isShown(this.object);
    }

    /** To throw would stop every other vessel too. */
    private warn(fault: string): void {
        if (this.hasWarned) return;
        this.hasWarned = true;
        console.warn(`ambient-liquid: ${this.object.name ? `'${this.object.name}'` : "an object"} ${fault}`);
    }
}
