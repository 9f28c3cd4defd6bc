// A user's calls on the installed package's worlds, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { AmbientError, createWorld, Triangles } from "ambient-liquid";
import { above, near, run, volumeOf } from "./checks.js";

const ml = 1e-6;
const cupSize = { bottomRadius: 0.035, topRadius: 0.04, height: 0.1 };
const tipped = (angle) => [0, 0, -Math.sin(angle / 2), Math.cos(angle / 2)];

test("a tipped cup fills another, and every drop is accounted for", async () => {
    const world = await createWorld({ ground: 0 });
    const shape = world.addFrustum(cupSize);
    near(shape.capacity, (Math.PI * 0.1 * (0.035 ** 2 + 0.035 * 0.04 + 0.04 ** 2)) / 3, 1e-3 * ml);
    const cup = world.addVessel(shape, { position: [-0.12, 0.15, 0], volume: 300 * ml });
    const glass = world.addVessel(shape);
    const pour = (time) => cup.setPose([-0.12, 0.15, 0], tipped(Math.min(0.4 * time, 1.7)));
    run(world, 2.5, pour);
    assert.ok(cup.isPouring);
    const flying = world.volumeIn("flight");
    above(flying, ml);
    near(volumeOf(world.streamMesh()), flying, 0.3 * flying);
    near(cup.volume + glass.volume + flying + world.volumeIn("ground"), 300 * ml, 1e-3 * ml);
    run(world, 4, (time) => pour(2.5 + time));
    near(glass.volume, 300 * ml, ml);
    near(volumeOf(glass.liquidMesh()), glass.volume, 0.01 * glass.volume);
    near(world.volumeIn("host"), -300 * ml, 1e-3 * ml);
});

test("oil lies on water, and each layer is drawn in its colour between its own levels", async () => {
    const world = await createWorld({ liquid: { colour: [0, 0, 1, 1] } });
    const oil = world.addLiquid({ density: 920, colour: [1, 0, 0, 1] });
    world.setImmiscible(oil, 0);
    const tub = world.addVessel(world.addBox({ width: 0.1, height: 0.1, depth: 0.1 }), {
        volume: 200 * ml,
        liquid: oil,
    });
    tub.fill(300 * ml);
    run(world, 1);
    assert.equal(tub.layerCount, 2);
    near(tub.layer(0).surface.offset, 0.03, 1e-5);
    near(tub.layer(1).volume, 200 * ml, 1e-3 * ml);
    near(tub.mass, 0.3 + 0.2 * 0.92, 0.002);

    const { positions, colours, vertexCount } = tub.liquidMesh();
    const heights = (channel) =>
        Array.from({ length: vertexCount }, (_, i) => i)
            .filter((i) => colours[4 * i + channel] > 0.9)
            .map((i) => positions[3 * i + 1]);
    near(Math.min(...heights(2)), 0, 1e-5);
    near(Math.max(...heights(2)), 0.03, 1e-5);
    near(Math.min(...heights(0)), 0.03, 1e-5);
    near(Math.max(...heights(0)), 0.05, 1e-5);
    near(tub.take(50 * ml), 50 * ml, 1e-3 * ml);
    near(tub.layer(1).volume, 150 * ml, 1e-3 * ml);
});

test("stirring makes a vortex, and a tap of beer a head", async () => {
    const world = await createWorld();
    const shape = world.addLathe([
        [0.04, 0],
        [0.04, 0.15],
    ]);
    const stirred = world.addVessel(shape, { position: [1, 0, 0], volume: 400 * ml, waves: true });
    stirred.stir(12);
    const glass = world.addVessel(shape);
    const tap = world.addTap({
        position: [0, 0.3, 0],
        rate: 100 * ml,
        liquid: world.addLiquid({ foaming: 1, fizz: 2.5 }),
    });
    run(world, 1);
    tap.set({ position: [0, 0.3, 0], rate: 0 });
    run(world, 1);
    tap.remove();

    above(stirred.levelAt([1.038, 0, 0]) - stirred.levelAt([1, 0, 0]), 0.003);
    const { positions, vertexCount } = stirred.liquidMesh();
    above(Math.max(...positions.subarray(0, 3 * vertexCount)), stirred.surface().offset + 0.001);
    near(glass.volume, 100 * ml, 2 * ml);
    above(glass.foamVolume, 5 * ml);
    near(volumeOf(glass.headMesh(), [0, glass.surface().offset, 0]), glass.foamVolume, 0.05 * glass.foamVolume);
    assert.equal(stirred.headMesh().indexCount, 0);
});

test("a spill lies as a puddle, which can be wiped up", async () => {
    const world = await createWorld({ ground: -0.1, puddles: true });
    const cup = world.addVessel(world.addFrustum(cupSize), {
        position: [0, 0.1, 0],
        rotation: tipped(3),
        volume: 50 * ml,
        lidded: true,
    });
    run(world, 0.5);
    assert.equal(world.puddleCount, 0);
    cup.lidded = false;
    run(world, 4);
    const puddles = Array.from({ length: world.puddleCount }, (_, i) => world.puddle(i));
    const volume = puddles.reduce((sum, puddle) => sum + puddle.volume, 0);
    near(volume + world.volumeIn("dried"), 50 * ml, 0.01 * ml);
    near(puddles[0].centre[1], -0.1, 1e-6);
    near(volumeOf(world.puddleMesh(), [0, -0.1, 0]), volume, 0.2 * volume);
    near(world.wipe([0, -0.1, 0], 1), volume, 0.01 * ml);
    assert.equal(world.puddleMesh().indexCount, 0);
});

test("a cup scoops from the sea, and pours back into it", async () => {
    const world = await createWorld();
    const brine = world.addLiquid({ density: 1025 });
    world.setSea(0, brine);
    const cup = world.addVessel(world.addFrustum(cupSize), { position: [0, -0.099, 0] });
    run(world, 0.5);
    assert.equal(cup.volume, 0);
    cup.teleport([0, -0.13, 0]);
    run(world, 2);
    cup.teleport([0, 0.1, 0]);
    run(world, 0.5);
    near(cup.volume, cup.shape.capacity, 0.01 * ml);
    near(cup.mass, 1025 * cup.volume, 1e-5);
    near(cup.liquidLoad().force[1], -9.81 * cup.mass, 0.005);
    near(world.volumeIn("sea"), -cup.volume, 1e-3 * ml);

    cup.teleport([0, 0.2, 0], tipped(3));
    run(world, 2);
    near(world.volumeIn("sea"), 0, 1e-3 * ml);
    world.setSea(null);
    cup.teleport([0, -0.13, 0]);
    run(world, 0.5);
    assert.equal(cup.volume, 0);
});

test("bad input names its cause, and changes nothing", async () => {
    const world = await createWorld();
    const shape = world.addFrustum(cupSize);
    const cup = world.addVessel(shape, { volume: 100 * ml });
    const foreign = (await createWorld()).addFrustum(cupSize);
    const refusals = [
        [() => world.addFrustum({ ...cupSize, topRadius: -1 }), /topRadius/],
        [() => world.addFrustum({ bottomRadius: 1, topRadius: 1 }), /height must be a number/],
        [() => world.addLathe([[1, 0], [1]]), /point 1 of the profile/],
        [() => world.addModel([0, 0, 0, 1, 0, 0, 0, 0, 1], [0, 1, 7]), /index|indices/],
        [() => world.addModel([0, 0]), /three numbers/],
        [() => world.addVessel(foreign), /this world made/],
        [() => world.addVessel(shape, { volume: "1" }), /volume must be a number/],
        [() => world.addVessel(shape, { volume: ml, liquid: 5 }), /liquid/],
        [() => world.addLiquid({ color: [1, 0, 0, 1] }), /no option 'color'.*colour/],
        [() => cup.setPose([0, Number.NaN, 0]), /finite/],
        [() => cup.setPose({ x: 0, y: 0, z: 0 }), /position must be an array of 3/],
        [() => cup.setPose([0, 0, 0], [0, 0, 0, 0]), /rotation|unit/],
        [() => cup.fill(ml, -1), /liquid must be a whole number/],
        [() => cup.layer(1), /no layer 1/],
        [() => world.setGravity([0, 0, 0]), /gravity's length/],
        [() => world.setSea(), /sea's level must be a number/],
        [() => world.setSea(1, 5), /liquid/],
        [() => world.step(-1), /dt/],
        [() => world.step(), /dt must be a number/],
        [() => world.volumeIn("floor"), /account must be one of/],
    ];
    for (const [call, message] of refusals) {
        assert.throws(call, (error) => error instanceof AmbientError && message.test(error.message), String(call));
    }
    await assert.rejects(createWorld({ gravity: [0, 1] }), /gravity must be an array of 3/);
    run(world, 0.2);
    near(world.volumeIn("vessels"), 100 * ml, 1e-3 * ml);
});

test("what is removed or disposed refuses calls, and other worlds go on", async () => {
    const [world, other] = await Promise.all([createWorld(), createWorld()]);
    const shape = world.addFrustum(cupSize);
    const [gone, cup] = [world.addVessel(shape), world.addVessel(shape)];
    const kept = other.addVessel(other.addFrustum(cupSize), { volume: 5 * ml });
    const tap = world.addTap({ position: [0, 1, 0], rate: ml });
    for (const removed of [gone, gone, tap, tap]) removed.remove();
    assert.throws(() => gone.volume, { code: "stale-handle" });
    assert.throws(() => tap.set({ position: [0, 1, 0], rate: 0 }), { code: "stale-handle" });
    world.dispose();
    world.dispose();
    cup.remove();
    assert.ok(cup.isRemoved);
    for (const call of [
        () => cup.volume,
        () => world.step(0.01),
        () => cup.setPose([0, 0, 0]),
        () => world.addFrustum(cupSize),
    ]) {
        assert.throws(call, /disposed/);
    }
    near(kept.volume, 5 * ml, 1e-3 * ml);
});

test("meshes and memory grow as they must, and are then used again", async () => {
    const world = await createWorld();
    const shape = world.addFrustum(cupSize);
    const first = world.addVessel(shape, { position: [0, 0, 5], volume: 100 * ml });
    // These need more than the 16 MB that the module starts with.
    for (let i = 0; i < 40000; ++i) world.addVessel(shape, { position: [i % 200, 9, Math.floor(i / 200)] });
    near(first.volume, 100 * ml, 1e-3 * ml);

    const small = await createWorld({ ground: 0 });
    const streams = new Triangles();
    small.addTap({ position: [0, 1, 0], rate: 50 * ml });
    run(small, 1, () => small.streamMesh(streams));
    const fewer = streams.vertexCount;
    for (let i = 1; i < 20; ++i) small.addTap({ position: [i, 1, 0], rate: 50 * ml });
    run(small, 1, () => small.streamMesh(streams));
    above(streams.vertexCount, 10 * fewer);
    streams.reserve(streams.vertexCount, streams.indexCount);
    const { positions } = streams;
    run(small, 1, () => small.streamMesh(streams));
    assert.equal(streams.positions, positions);
});
