// Vessels that the installed package's LiquidScene has set aside, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "ambient-liquid";
import { LiquidScene } from "ambient-liquid/three";
import { LatheGeometry, Mesh, Scene, Vector2 } from "three";
import { above, near, run } from "./checks.js";

const ml = 1e-6;

/** A cup whose floor has a hole of that radius. */
async function setTable(hole = 0) {
    const world = await createWorld();
    const liquids = new LiquidScene(world);
    const cup = new Mesh(new LatheGeometry([new Vector2(hole, 0), new Vector2(0.04, 0), new Vector2(0.04, 0.1)], 24));
    new Scene().add(liquids, cup);
    const shape = liquids.addShape(cup, { resolution: 64 });
    assert.equal(shape.kind, hole > 0 ? "leaking" : "open");
    const add = (object, volume) => liquids.addVessel(object, { shape, volume });
    return { world, liquids, cup, add };
}

test("it keeps its amount under any sea, ground and gravity", async () => {
    for (const hole of [0, 0.005]) {
        const { world, liquids, cup, add } = await setTable(hole);
        const vessels = [add(cup, 50 * ml), add(cup.clone(), 1), add(cup.clone(), 0)];
        const amounts = () => vessels.map((vessel) => vessel.volume);
        const before = amounts();
        cup.removeFromParent();
        for (const gravity of [
            [0, -9.81, 0],
            [9.81, 0, 0],
            [0, 9.81, 0],
            [-3, 2, 50],
        ]) {
            world.setGravity(gravity);
            for (const level of [0.2, 1e7, null, -1e7]) {
                world.setSea(level);
                world.setGround(level);
                run(liquids, 0.5);
                assert.deepEqual(amounts(), before, `gravity ${gravity}, sea ${level}`);
            }
        }
    }
});

test("it comes back open, and no getter or snapshot sees it shut", async () => {
    const { world, liquids, cup, add } = await setTable();
    const vessel = add(cup, 50 * ml);
    world.setSea(0.2);
    cup.position.y = 5;
    cup.scale.setScalar(0);
    run(liquids, 1);
    assert.throws(() => liquids.step(-1));
    world.restore(world.save());
    assert.equal(vessel.lidded, false);
    cup.scale.setScalar(1);
    run(liquids, 1);
    near(vessel.volume, 50 * ml, 1e-3 * ml);
    cup.position.y = 0;
    run(liquids, 2);
    near(vessel.volume, vessel.shape.capacity, ml);

    vessel.lidded = true;
    cup.scale.setScalar(0);
    run(liquids, 0.1);
    assert.equal(vessel.lidded, true);
});

test("its plug is left as it was set, or restored", async () => {
    for (const isPlugged of [false, true]) {
        for (const isRestored of [false, true]) {
            const { world, liquids, cup, add } = await setTable(0.005);
            const vessel = add(cup, 200 * ml);
            vessel.setPlugged(isPlugged);
            if (isRestored) {
                const snapshot = world.save();
                vessel.setPlugged(!isPlugged);
                world.restore(snapshot);
            }
            cup.scale.setScalar(0);
            run(liquids, 1);
            near(vessel.volume, 200 * ml, 1e-3 * ml);
            cup.scale.setScalar(1);
            run(liquids, 1);
            if (isPlugged) near(vessel.volume, 200 * ml, 1e-3 * ml);
            else above(190 * ml, vessel.volume);
        }
    }
});

test("one that is running over loses just its excess", async () => {
    const { world, liquids, cup, add } = await setTable();
    const vessel = add(cup, 1);
    const tap = world.addTap({ position: [0, 0.2, 0], rate: 200 * ml });
    run(liquids, 1);
    tap.remove();
    cup.removeFromParent();
    run(liquids, 3);
    near(vessel.volume, vessel.shape.capacity, ml);
});
