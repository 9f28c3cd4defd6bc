// A user's solids in the installed package's worlds, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "ambient-liquid";
import { above, garbageOf, near, refusesAll, run } from "./checks.js";

const ml = 1e-6;
const gravity = 9.81;
const upright = [0, 0, 0, 1];
/** Of the tub's floor. */
const area = 0.01;

/** A tub with 6 cm of water in it. */
async function fillTub() {
    const world = await createWorld({ gravity: [0, -gravity, 0], liquid: { density: 1000 } });
    const tub = world.addVessel(world.addBox({ width: 0.1, height: 0.1, depth: 0.1 }), { volume: 600 * ml });
    return { world, tub };
}

test("a sunken solid of each shape raises the level by its volume, and is lifted by that weight of water", async () => {
    const { world, tub } = await fillTub();
    const octahedron = world.addHull([1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1].map((x) => 0.02 * x));
    for (const [shape, volume] of [
        [{ size: [0.02, 0.03, 0.04] }, 24 * ml],
        [{ radius: 0.02 }, (4 / 3) * Math.PI * 0.02 ** 3],
        [{ radius: 0.01, length: 0.03 }, Math.PI * 0.01 ** 2 * (0.03 + 0.04 / 3)],
        [{ hull: octahedron }, (4 / 3) * 0.02 ** 3],
    ]) {
        const solid = world.addSolid({ ...shape, position: [0.01, 0.03, 0] });
        run(world, 0.1);
        const { vessel, wetVolume, buoyancy, centreOfBuoyancy } = solid.reading();
        assert.equal(vessel, tub);
        near(wetVolume, volume, 1e-3 * ml);
        near(buoyancy[1], 1000 * gravity * volume, 1e-5);
        near(centreOfBuoyancy[0], 0.01, 1e-6);
        near(tub.surface().offset, 0.06 + volume / area, 1e-6);
        solid.remove();
        run(world, 0.1);
        near(tub.surface().offset, 0.06, 1e-6);
    }
});

test("dropped ice floats with 91.7% of it wet, and a frame of that leaves next to no garbage", async () => {
    const { world, tub } = await fillTub();
    const mass = 917 * 27 * ml;
    const [position, velocity] = [Float64Array.of(0, 0.07, 0), new Float64Array(3)];
    const ice = world.addSolid({ size: [0.03, 0.03, 0.03], mass, position });
    const reading = ice.reading();
    function frame() {
        velocity[1] += (ice.reading(reading).force[1] / mass - gravity) / 60;
        position[1] += velocity[1] / 60;
        ice.setMovingPose(position, upright, velocity);
        world.step(1 / 60);
    }
    // The engine boxes numbers until it has compiled the code.
    for (let i = 0; i < 20000; ++i) frame();
    near(reading.wetVolume / (27 * ml), 0.917, 0.002);
    near(tub.surface().offset, 0.06 + mass / 1000 / area, 1e-5);
    above(100, garbageOf(frame));

    ice.setShape({ size: [0.01, 0.01, 0.01] }, 0);
    run(world, 0.1);
    near(ice.reading().wetVolume, ml, 1e-3 * ml);
});

test("a held spoon is dragged against its motion, and a ball spills its volume from a full tub", async () => {
    const { world, tub } = await fillTub();
    const spoon = world.addSolid({ radius: 0.005, length: 0.1, position: [-0.03, 0.07, 0] });
    run(world, 0.5, (time) => spoon.setPose([0.1 * time - 0.03, 0.07, 0]));
    const { drag, torque } = spoon.reading();
    above(-drag[0], 1e-4);
    // Only its lower half is wet, and that is held back.
    above(-torque[2], 1e-6);
    spoon.setPose([1, 0.07, 0]);
    run(world, 0.1);
    assert.equal(spoon.reading().vessel, null);

    const full = await fillTub();
    full.tub.fill(1);
    full.world.addSolid({ radius: 0.03, position: [0, 0.04, 0] });
    run(full.world, 20);
    near(full.tub.volume, 1000 * ml - (4 / 3) * Math.PI * 0.03 ** 3, ml);
    near(tub.volume, 600 * ml, 1e-3 * ml);
});

test("a dipped cup displaces the tub's water, and not its own", async () => {
    const { world, tub } = await fillTub();
    const position = [0, 0.05, 0];
    const cup = world.addVessel(world.addBox({ width: 0.04, height: 0.04, depth: 0.04 }), { position });
    const outside = world.addSolid({ size: [0.04, 0.04, 0.04], position: [0, 0.07, 0], outsideOf: cup });
    run(world, 0.2);
    assert.equal(outside.reading().vessel, tub);
    near(tub.surface().offset, 0.05 + (0.01 * area) / (area - 0.04 ** 2), 1e-5);
});

test("a bad solid names its cause, and changes nothing", async () => {
    const { world, tub } = await fillTub();
    const other = await fillTub();
    const tetrahedron = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
    world.addHull(tetrahedron);
    const [ball, gone] = [world.addSolid({ radius: 0.01 }), world.addSolid({ radius: 0.01 })];
    gone.remove();
    gone.remove();
    const before = world.save();
    refusesAll([
        [() => world.addSolid({}), /just one of a size, a radius and a hull/],
        [() => world.addSolid({ radius: 1, size: [1, 1, 1] }), /just one of/],
        [() => world.addSolid({ size: [1, 1, 1], length: 1 }), /capsule's radius must be a number/],
        [() => world.addSolid({ radius: -1 }), /radius/],
        [() => world.addSolid({ radius: 1, mass: -1 }), /mass/],
        [() => world.addSolid({ radius: 1, density: 1 }), /no option 'density'/],
        [() => world.addSolid({ radius: 1, outsideOf: other.tub }), /outsideOf/],
        [() => world.addSolid({ hull: other.world.addHull(tetrahedron) }), /hull must be one that this world made/],
        [() => world.addHull([0, 0]), /three numbers/],
        [() => world.addHull([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]), /plane|flat/],
        [() => ball.setShape({ radius: 0.02 }), /mass must be a number/],
        [() => ball.setMovingPose([0, 0, 0], upright), /velocity must be an array of 3/],
        [() => ball.setMovingPose([0, 0, 0], upright, [0, Number.NaN, 0]), /velocit/],
        [() => gone.reading(), /stale/],
    ]);
    assert.deepEqual(world.save(), before);
    world.dispose();
    assert.throws(() => ball.reading(), /disposed/);
    for (const member of [ball, tub]) member.remove();
});
