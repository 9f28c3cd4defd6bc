// Shapes from objects. The library can't scale a shape, so a copy at another scale is measured anew.
import { Matrix3, type Matrix4, type Object3D, Vector3 } from "three";
import { AmbientError } from "../errors.js";
import { type ModelOptions, modelOptions, type Shape } from "../shape.js";
import { checkNumbers, checkOptions } from "../values.js";
import type { World } from "../world.js";
import { type Soup, trianglesOf } from "./object-triangles.js";
import type { Placement } from "./placement.js";

/** A shape, and the stretch of an object that it fits. */
export interface Fit {
    shape: Shape;
    stretch: Matrix4;
}

/** In its object's own frame. */
interface Model {
    world: World;
    soup: Soup;
    up: Vector3;
    options: ModelOptions;
    fits: Fit[];
}

const origins = new WeakMap<Shape, { model: Model; fit: Fit }>();

/** `up` is the normal of a level rim, and so doesn't stretch as an edge does. */
function carryUp(up: Vector3, transform: Matrix4): Vector3 {
    return up.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(transform));
}

/** Of the object's own six directions, the one that points most nearly up. */
function nearestUp({ matrixWorld }: Object3D): Vector3 {
    const axes = [1, 2, 0].flatMap((axis) => [1, -1].map((sign) => new Vector3().setComponent(axis, sign)));
    return axes.reduce((best, axis) => (carryUp(axis, matrixWorld).y > carryUp(best, matrixWorld).y ? axis : best));
}

function fitModel(model: Model, placement: Placement): Fit {
    const known = model.fits.find(({ stretch }) => placement.hasStretch(stretch, 1e-3));
    if (known) return known;
    const { world, soup, options } = model;
    const stretch = placement.stretch.clone();
    const positions = new Float32Array(soup.positions.length);
    const vertex = new Vector3();
    for (let i = 0; i < positions.length; i += 3) {
        vertex.fromArray(soup.positions, i).applyMatrix4(stretch).toArray(positions, i);
    }
    const up = carryUp(model.up, stretch).toArray();
    const fit = { shape: world.addModel(positions, soup.indices, { ...options, up }), stretch };
    model.fits.push(fit);
    origins.set(fit.shape, { model, fit });
    return fit;
}

export function measure(world: World, object: Object3D, placement: Placement, options: ModelOptions): Fit {
    checkOptions(options, modelOptions);
    if (options.up !== undefined) checkNumbers(options.up, 3, "up");
    const up = options.up ? new Vector3().fromArray(options.up) : nearestUp(object);
    return fitModel({ world, soup: trianglesOf(object), up, options: { ...options }, fits: [] }, placement);
}

/** With `asMeasured`, the object is taken to have, or to grow to, the scale at which the shape was measured. */
export function fitShape(world: World, shape: Shape, placement: Placement, asMeasured: boolean): Fit {
    const origin = origins.get(shape);
    if (origin?.model.world === world) return asMeasured ? origin.fit : fitModel(origin.model, placement);
    if (shape?.modelUp && !origin && placement.stretch.determinant() < 0) {
        throw new AmbientError("a shape from `addModel` can't be mirrored with its object; use one from `addShape`");
    }
    return { shape, stretch: placement.stretch.clone() };
}
