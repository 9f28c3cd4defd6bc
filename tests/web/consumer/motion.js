// A user's physics tells the installed package of its poses' times and velocities.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "ambient-liquid";
import { LiquidScene } from "ambient-liquid/three";
import { Group, Vector3 } from "three";
import { above, garbageOf, near, refusesAll, run } from "./checks.js";

const ml = 1e-6;
const unturned = [0, 0, 0, 1];

async function setTable() {
    const world = await createWorld({ ground: -1 });
    const liquids = new LiquidScene(world);
    const shape = world.addFrustum({ bottomRadius: 0.04, topRadius: 0.04, height: 0.1 });
    const cup = new Group();
    const vessel = liquids.addVessel(cup, { shape, volume: 400 * ml });
    return { world, liquids, cup, vessel };
}

/** What is left after a glass eases up to 1.2 m/s, and stops dead. */
async function crash(stepped, move) {
    const table = await setTable();
    run(table[stepped], 5, (time) => {
        const until = Math.min(time, 3);
        table.cup.position.x = until < 2 ? 0.3 * until ** 2 : 1.2 * (until - 1);
        move(table, table.cup.position.toArray(), time, time > 3 ? 0 : 0.6 * Math.min(time, 2));
        if (time === 3) near(table.vessel.volume, 400 * ml, 1e-3 * ml);
    });
    return table.vessel.volume;
}

test("a crash spills with times or velocities, and is forgiven without", async () => {
    near(await crash("world", ({ vessel }, at) => vessel.setPose(at)), 400 * ml, 1e-3 * ml);
    const timed = await crash("world", ({ vessel }, at, time) => vessel.setTimedPose(at, unturned, time));
    const moving = await crash("world", ({ vessel }, at, _, speed) =>
        vessel.setMovingPose(at, unturned, [speed, 0, 0]),
    );
    above(380 * ml, timed);
    above(380 * ml, moving);

    assert.equal(await crash("liquids", ({ liquids, vessel }, _, time) => liquids.setPoseTime(vessel, time)), timed);
    for (const vectorOf of [(x) => [x, 0, 0], (x) => new Vector3(x, 0, 0)]) {
        const tell = ({ liquids, vessel }, _, time, speed) => {
            liquids.setVelocities(vessel, vectorOf(speed));
            liquids.setPoseTime(vessel, time);
        };
        assert.equal(await crash("liquids", tell), moving);
    }
});

test("an angular velocity is felt", async () => {
    const { liquids, vessel } = await setTable();
    run(liquids, 0.05, () => liquids.setVelocities(vessel, [0, 0, 0], { x: 0, y: 0, z: 10 }));
    const [x, , z] = vessel.surface().normal;
    above(Math.abs(x), 0.01);
    near(z, 0, 1e-4);
});

test("what a scene is told lasts one step, and is dropped if it is not finite", async () => {
    const once = ({ liquids, vessel }, _, time) => time === 1 / 60 && liquids.setVelocities(vessel, [0, 0, 0]);
    const blownUp = ({ liquids, vessel }) => {
        liquids.setVelocities(vessel, [Number.NaN, 0, 0]);
        liquids.setPoseTime(vessel, Number.POSITIVE_INFINITY);
    };
    near(await crash("liquids", blownUp), 400 * ml, 1e-3 * ml);
    const tilt = ({ vessel }) => Math.abs(vessel.surface().normal[0]);
    let steepest = 0;
    await crash("liquids", (table, at, time) => {
        once(table, at, time);
        steepest = Math.max(steepest, tilt(table));
    });
    above(steepest, 0.05);
});

test("wrong times and velocities are refused by name", async () => {
    const { world, liquids, vessel } = await setTable();
    refusesAll([
        [() => vessel.setTimedPose([0, 0, 0], unturned), /time must be a number/],
        [() => vessel.setTimedPose([0, 0, 0], unturned, Number.POSITIVE_INFINITY), /time is not finite/],
        [() => vessel.setMovingPose([0, 0, 0], unturned, [0, 0]), /velocity must be an array of 3/],
        [() => vessel.setMovingPose([0, 0, 0], unturned, [0, 0, 0], [Number.NaN, 0, 0]), /not finite/],
        [() => liquids.setVelocities(vessel), /velocity must be/],
        [() => liquids.setVelocities(vessel, [0, 0, 0], { x: 0, y: 0 }), /angularVelocity must be/],
        [() => liquids.setPoseTime(vessel, "1"), /time must be a number/],
        [() => liquids.setPoseTime(world.addVessel(vessel.shape), 1), /follows an object/],
    ]);
    vessel.remove();
    refusesAll([[() => liquids.setVelocities(vessel, [0, 0, 0]), /follows an object/]]);
});

test("to give velocities leaves next to no garbage", async () => {
    const { liquids, vessel } = await setTable();
    const velocity = new Vector3(0.01, 0, 0);
    const frame = () => {
        liquids.setVelocities(vessel, velocity, velocity);
        liquids.step(1 / 60);
    };
    for (let i = 0; i < 6000; ++i) frame();
    above(1000, garbageOf(frame));
});
