import { Group, type Material, type Object3D } from "three";
import { AmbientError } from "../errors.js";
import type { ModelOptions, Shape } from "../shape.js";
import { checkNumber, checkOptions, origin } from "../values.js";
import { contentOptions, Vessel, type VesselOptions } from "../vessel.js";
import { World } from "../world.js";
import { ChangingMesh } from "./changing-mesh.js";
import { DrawnVessel, isInScene } from "./drawn-vessel.js";
import type { AnyVector } from "./known-motion.js";
import { foamMaterial, liquidMaterial, puddleMaterial } from "./materials.js";
import { fitShape, measure } from "./measuring.js";
import { atFullSize, Placement } from "./placement.js";

/** The meshes have the liquids' colours and opacities, for a material with `vertexColors`. */
export interface LiquidMaterials {
    /** In vessels and in flight. */
    liquid: Material;
    foam: Material;
    puddle: Material;
}

export interface ObjectVesselOptions extends Omit<VesselOptions, "position" | "rotation"> {
    /**
     * In place of measuring the object. One from `addShape` is fitted to this object's scale and
     * mirroring. One that the world made is in metres, whatever the object's scale.
     */
    shape?: Shape;
}

function checkObject(object: Object3D): void {
    if (!object?.isObject3D) throw new AmbientError("the object must be a three.js Mesh or Group");
}

function placementOf(object: Object3D): Placement {
    const placement = new Placement().read(object);
    if (!placement.isFinite)
        throw new AmbientError("the object's position, rotation or scale is not finite, or past 1e12");
    if (placement.stretch.determinant() === 0) throw new AmbientError("the object's matrix flattens it", "degenerate");
    return placement;
}

/** Makes objects into vessels, and draws all of a world's liquid. Add it to your scene. */
export class LiquidScene extends Group {
    readonly world: World;
    readonly materials: Readonly<LiquidMaterials>;
    private readonly ownMaterials = { liquid: liquidMaterial(), foam: foamMaterial(), puddle: puddleMaterial() };
    private readonly streams: ChangingMesh;
    private readonly puddles: ChangingMesh;
    private readonly drawn: DrawnVessel[] = [];
    private readonly byVessel = new Map<Vessel, DrawnVessel>();

    constructor(world: World, materials: Partial<LiquidMaterials> = {}) {
        super();
        if (!(world instanceof World)) throw new AmbientError("the world must be from `await createWorld()`");
        checkOptions(materials, ["liquid", "foam", "puddle"]);
        this.world = world;
        this.materials = { ...this.ownMaterials, ...materials };
        this.streams = new ChangingMesh(this.materials.liquid);
        this.puddles = new ChangingMesh(this.materials.puddle);
        // Each can be seen through those after it.
        this.puddles.renderOrder = -3;
        this.streams.renderOrder = -2;
        this.add(this.puddles, this.streams);
    }

    /**
     * Finds where a mesh, or a group of them, holds liquid at its present scale. Its way up is the
     * one of its own axes that points most nearly up, unless `up` gives it in its own frame.
     */
    addShape(object: Object3D, options: ModelOptions = {}): Shape {
        checkObject(object);
        return atFullSize(object, () => measure(this.world, object, placementOf(object), options).shape);
    }

    /** The vessel follows the object from now on, until its `remove`. */
    addVessel(object: Object3D, options: ObjectVesselOptions = {}): Vessel {
        this.checkFree(object);
        checkOptions(options, ["shape", ...contentOptions]);
        const { world, materials } = this;
        const { shape, ...contents } = options;
        const drawn = atFullSize(object, (wasShrunk) => {
            const placement = placementOf(object);
            const fit =
                shape === undefined
                    ? measure(world, object, placement, {})
                    : fitShape(world, shape, placement, wasShrunk);
            const vessel = world.addVessel(fit.shape, {
                ...contents,
                position: placement.position.toArray(),
                rotation: placement.rotation.toArray(),
            });
            return new DrawnVessel(object, vessel, fit.stretch, materials.liquid, materials.foam);
        });
        this.show(drawn);
        return drawn.vessel;
    }

    /** Makes a vessel that the world has already, such as one from a snapshot, follow an object. */
    attachVessel(object: Object3D, vessel: Vessel): void {
        this.checkFree(object);
        const { world, materials } = this;
        if (!(vessel instanceof Vessel) || world.vessels.get(vessel.id) !== vessel) {
            throw new AmbientError("the vessel must be one that is in this world");
        }
        if (this.byVessel.has(vessel)) {
            throw new AmbientError("the vessel follows an object already");
        }
        // Its shape can't change, so it is not measured again.
        const { stretch } = atFullSize(object, () => fitShape(world, vessel.shape, placementOf(object), true));
        this.show(new DrawnVessel(object, vessel, stretch, materials.liquid, materials.foam));
    }

    /**
     * For the next step alone: the velocity of its object's origin, and the angular velocity in radians a second,
     * both in the world's frame. The liquid feels these, and not how the object moves.
     */
    setVelocities(vessel: Vessel, velocity: AnyVector, angularVelocity: AnyVector = origin): void {
        this.drawnOf(vessel).motion.setVelocities(velocity, angularVelocity);
    }

    /** For the next step alone: when its object's pose was true, in seconds on any clock. Velocities overrule it. */
    setPoseTime(vessel: Vessel, time: number): void {
        this.drawnOf(vessel).motion.setTime(time);
    }

    /** Moves the vessels to their objects, steps the world by `dt` seconds, and remakes the meshes. */
    step(dt: number): void {
        const { drawn, world } = this;
        checkNumber(dt, "dt");
        this.locateAll();
        try {
            for (let i = 0; i < drawn.length; ++i) drawn[i].follow(dt);
            world.step(dt);
        } finally {
            for (let i = 0; i < drawn.length; ++i) drawn[i].seal.open();
        }
        for (let i = 0; i < drawn.length; ++i) drawn[i].draw();
        world.streamMesh(this.streams.triangles);
        this.streams.refresh();
        world.puddleMesh(this.puddles.triangles);
        this.puddles.refresh();
    }

    /** A renderer calls this, so liquid goes with its object even while nothing is stepped. */
    override updateMatrixWorld(force?: boolean): void {
        this.locateAll();
        super.updateMatrixWorld(force);
    }

    /** A plain group of what it draws now, since a world can't be copied. */
    override clone(recursive?: boolean): this {
        return new Group().copy(this, recursive) as this;
    }

    /** Removes the vessels that it draws, and frees its meshes and the materials that it made. */
    override dispose(): void {
        super.dispose();
        for (const drawn of this.drawn.splice(0)) drawn.dispose();
        this.byVessel.clear();
        for (const material of Object.values(this.ownMaterials)) material.dispose();
        this.streams.geometry.dispose();
        this.puddles.geometry.dispose();
        this.removeFromParent();
    }

    private checkFree(object: Object3D): void {
        checkObject(object);
        this.forgetRemoved();
        if (this.drawn.some((other) => other.object === object)) {
            throw new AmbientError("the object is a vessel already");
        }
    }

    private drawnOf(vessel: Vessel): DrawnVessel {
        const drawn = this.byVessel.get(vessel);
        if (!drawn || vessel.isRemoved) throw new AmbientError("the vessel must be one that follows an object here");
        return drawn;
    }

    private show(drawn: DrawnVessel): void {
        this.drawn.push(drawn);
        this.byVessel.set(drawn.vessel, drawn);
        this.add(drawn.liquid, drawn.head);
        drawn.draw();
        drawn.locate(isInScene(this));
    }

    private locateAll(): void {
        this.forgetRemoved();
        // With nothing to render, as on a server, objects need be in no scene.
        const needsScene = isInScene(this);
        for (let i = 0; i < this.drawn.length; ++i) this.drawn[i].locate(needsScene);
    }

    private forgetRemoved(): void {
        for (let i = this.drawn.length - 1; i >= 0; --i) {
            const { vessel } = this.drawn[i];
            if (!vessel.isRemoved) continue;
            this.byVessel.delete(vessel);
            this.drawn.splice(i, 1)[0].dispose();
        }
    }
}
