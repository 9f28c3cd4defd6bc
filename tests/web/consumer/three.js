// A user's calls on the installed package's three.js adapter, in Node.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "ambient-liquid";
import { LiquidScene } from "ambient-liquid/three";
import { Box3, Group, LatheGeometry, Mesh, PlaneGeometry, Scene, Vector2, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { above, garbageOf, near, refusesAll, run, volumeOf } from "./checks.js";

const ml = 1e-6;
const sides = 24;
const lathe = (...points) =>
    new LatheGeometry(
        points.map(([x, y]) => new Vector2(x, y)),
        sides,
    );
const makeCup = () => new Mesh(lathe([0, 0], [0.04, 0], [0.04, 0.1]));
const cupCapacity = 0.1 * (sides / 2) * 0.04 ** 2 * Math.sin((2 * Math.PI) / sides);
const drawnMeshes = (liquids) => liquids.children.filter((child) => child.visible);
const coarse = { resolution: 48 };

/** In the world's frame. */
function boundsOf({ triangles, matrixWorld }) {
    const bounds = new Box3();
    for (let i = 0; i < triangles.vertexCount; ++i) {
        bounds.expandByPoint(new Vector3().fromArray(triangles.positions, 3 * i).applyMatrix4(matrixWorld));
    }
    return bounds;
}

/** A half-full cup in a scene. */
async function setTable() {
    const world = await createWorld({ ground: -1 });
    const liquids = new LiquidScene(world);
    const cup = Object.assign(makeCup(), { name: "mug" });
    const tray = new Group().add(cup);
    const scene = new Scene().add(liquids, tray);
    const shape = world.addFrustum({ bottomRadius: 0.04, topRadius: 0.04, height: 0.1 });
    const vessel = liquids.addVessel(cup, { shape, volume: 250 * ml });
    const [body] = drawnMeshes(liquids);
    return { world, liquids, cup, tray, scene, shape, vessel, body };
}

test("a mesh holds what its shape says, however it is stored, grouped, scaled or mirrored", async () => {
    const liquids = new LiquidScene(await createWorld());
    const capacityOf = (object) => liquids.addShape(object, { resolution: 48 }).capacity / cupCapacity;
    near(capacityOf(makeCup()), 1, 0.005);
    near(capacityOf(new Mesh(makeCup().geometry.toNonIndexed())), 1, 0.005);

    const hidden = new Mesh(lathe([0, 0.05], [0.04, 0.05]));
    hidden.visible = false;
    const wall = new Mesh(lathe([0.04, -0.05], [0.04, 0.05]));
    wall.position.y = 0.05;
    near(capacityOf(new Group().add(new Mesh(lathe([0, 0], [0.04, 0])), wall, hidden)), 1, 0.005);

    const turned = makeCup();
    turned.rotation.y = 0.7;
    const parent = new Group().add(turned);
    parent.scale.set(-2, 0.5, 3);
    near(capacityOf(turned), 3, 0.015);

    const modelledOnItsSide = new Mesh(makeCup().geometry.rotateX(Math.PI / 2));
    modelledOnItsSide.rotation.x = -Math.PI / 2;
    near(capacityOf(modelledOnItsSide), 1, 0.005);
});

test("a vessel follows its object, and its liquid is drawn there", async () => {
    const liquids = new LiquidScene(await createWorld({ ground: 0, puddles: true }));
    const cup = makeCup();
    const tray = new Group().add(cup);
    tray.scale.setScalar(2);
    tray.position.set(1, 0.5, 0);
    liquids.position.x = 7;
    const vessel = liquids.addVessel(cup, { volume: 4 * cupCapacity });
    run(liquids, 0.2);
    liquids.updateMatrixWorld(true);
    near(vessel.surface().offset, 0.6, 1e-3);
    const [body] = drawnMeshes(liquids);
    assert.deepEqual(body.matrixWorld.elements.slice(12), [1, 0.5, 0, 1]);
    near(volumeOf(body.triangles), vessel.volume, 0.01 * vessel.volume);

    let disposals = 0;
    run(liquids, 1.5, (time) => tray.rotation.set(0, 0, time));
    assert.equal(drawnMeshes(liquids).length, 3, "the liquid, its stream and its puddle");
    body.geometry.addEventListener("dispose", () => ++disposals);
    vessel.remove();
    liquids.step(1 / 60);
    assert.equal(body.parent, null);
    assert.equal(disposals, 1);
});

test("what can't be a vessel is refused with the reason", async () => {
    const liquids = new LiquidScene(await createWorld());
    assert.throws(() => new LiquidScene(createWorld()), /await createWorld/);
    assert.throws(() => liquids.addVessel(makeCup().geometry), /Mesh or Group/);
    assert.throws(() => liquids.addVessel(new Group()), /no mesh/);
    assert.throws(() => liquids.addVessel(new Mesh(new PlaneGeometry())), { code: "degenerate" });
    assert.throws(() => liquids.addVessel(makeCup(), { position: [0, 0, 0] }), /no option 'position'/);
    const cup = makeCup();
    liquids.addVessel(cup);
    assert.throws(() => liquids.addVessel(cup), /already/);
    assert.throws(() => liquids.addVessel(makeCup().translateX(Number.NaN)), /not finite/);

    const { attributes, index } = cup.geometry;
    const shape = liquids.world.addModel(attributes.position.array, index.array, { resolution: 32 });
    const mirrored = makeCup();
    mirrored.scale.z = -1;
    assert.throws(() => liquids.addVessel(mirrored, { shape }), /can't be mirrored/);
});

test("a shared shape is fitted to a scaled or mirrored copy, once for each scale", async () => {
    const liquids = new LiquidScene(await createWorld());
    // Off its axis, so that a half turn is not the same as a mirroring.
    const original = new Mesh(makeCup().geometry.translate(0.1, 0, 0.2));
    const shape = liquids.addShape(original, coarse);
    assert.equal(liquids.addVessel(original, { shape }).shape, shape);
    for (const [x, y, z] of [
        [2, 2, 2],
        [-1, 1, 1],
        [1, 0.5, -1],
    ]) {
        const copy = original.clone();
        copy.scale.set(x, y, z);
        const vessel = liquids.addVessel(copy, { shape, volume: 100 * ml });
        near(vessel.shape.capacity / cupCapacity / Math.abs(x * y * z), 1, 0.005);
        const centre = boundsOf(drawnMeshes(liquids).at(-1)).getCenter(new Vector3());
        near(centre.x, 0.1 * x, 1e-3);
        near(centre.z, 0.2 * z, 1e-3);
        assert.equal(liquids.addVessel(copy.clone(), { shape }).shape, vessel.shape);
    }
});

test("an object's way up is its nearest own axis, or else `up` in its own frame", async () => {
    const liquids = new LiquidScene(await createWorld());
    near(liquids.addVessel(makeCup().rotateZ(0.5)).shape.capacity / cupCapacity, 1, 0.005);
    const alongX = new Mesh(makeCup().geometry.rotateZ(-Math.PI / 2));
    alongX.rotation.z = Math.PI / 2 - 0.5;
    near(liquids.addShape(alongX, coarse).capacity / cupCapacity, 1, 0.005);
    alongX.scale.x = -1;
    near(liquids.addShape(alongX, { ...coarse, up: [1, 0, 0] }).capacity / cupCapacity, 1, 0.005);
});

test("an object that is gone keeps its liquid, catches none, and stops no other", async (context) => {
    const warn = context.mock.method(console, "warn", () => {});
    const ways = [
        ({ cup }) => cup.scale.setScalar(0),
        ({ tray }) => tray.scale.setY(0),
        ({ tray }) => tray.removeFromParent(),
        ({ cup }) => cup.position.setX(Number.NaN),
        ({ cup }) => cup.position.setX(1e13),
    ];
    for (const hide of ways) {
        const table = await setTable();
        const { world, liquids, cup, tray, scene, shape, vessel, body } = table;
        const under = makeCup().translateY(-0.2);
        scene.add(under);
        const other = liquids.addVessel(under, { shape });
        const tap = world.addTap({ position: [0, 0.2, 0], rate: 20 * ml });
        hide(table);
        cup.rotation.z = 3;
        run(liquids, 1);
        tap.remove();
        run(liquids, 1);
        assert.equal(body.visible, false, String(hide));
        near(other.volume, 20 * ml, 0.1 * ml);

        cup.position.x = 1;
        cup.rotation.z = 0;
        cup.scale.setScalar(1);
        tray.scale.setScalar(1);
        scene.add(tray);
        run(liquids, 1);
        assert.equal(body.visible, true);
        near(vessel.volume, 250 * ml, 1e-3 * ml);
        near(vessel.surface().offset, 0.05, 1e-3);
    }
    assert.equal(warn.mock.callCount(), 2);
    assert.match(warn.mock.calls[0].arguments[0], /'mug' .* not finite/);
});

test("an object pops in from a scale of 0, and a lasting change of scale is warned of once", async (context) => {
    const warn = context.mock.method(console, "warn", () => {});
    const liquids = new LiquidScene(await createWorld());
    const cup = makeCup();
    cup.scale.setScalar(0);
    const vessel = liquids.addVessel(cup, { volume: cupCapacity / 2 });
    assert.equal(cup.scale.x, 0);
    near(vessel.shape.capacity / cupCapacity, 1, 0.005);
    run(liquids, 0.5, (time) => cup.scale.setScalar(time));
    near(boundsOf(drawnMeshes(liquids)[0]).max.y, 0.025, 1e-3);
    run(liquids, 3, (time) => cup.scale.setScalar(Math.min(0.5 + time, 1)));
    near(vessel.volume, cupCapacity / 2, 1e-3 * ml);
    assert.equal(warn.mock.callCount(), 0);

    cup.scale.setScalar(2);
    run(liquids, 3);
    assert.equal(warn.mock.callCount(), 1);
    const large = cup.clone();
    const shape = liquids.addShape(large, coarse);
    large.scale.setScalar(0);
    assert.equal(liquids.addVessel(large, { shape }).shape, shape);
});

test("a cup pours as it turns under an unevenly scaled parent", async (context) => {
    const warn = context.mock.method(console, "warn", () => {});
    const { liquids, cup, tray, shape, vessel: first } = await setTable();
    first.remove();
    tray.scale.y = 1.1;
    const vessel = liquids.addVessel(cup, { shape, volume: 250 * ml });
    run(liquids, 1, (time) => cup.rotation.set(0, 0, 0.5 * time));
    near(vessel.volume, 250 * ml, 1e-3 * ml);
    run(liquids, 5, (time) => cup.rotation.set(0, 0, Math.min(0.5 + 0.5 * time, 2)));
    above(ml, vessel.volume);
    assert.equal(warn.mock.callCount(), 0);
});

test("liquid is hidden with its object by the next render, even with no step", async () => {
    const { liquids, tray, scene, vessel } = await setTable();
    const changes = [
        [() => Object.assign(tray, { visible: false }), 0],
        [() => Object.assign(tray, { visible: true }), 1],
        [() => scene.remove(tray), 0],
        [() => scene.add(tray), 1],
        [() => vessel.remove(), 0],
    ];
    for (const [change, count] of changes) {
        change();
        scene.updateMatrixWorld();
        assert.equal(drawnMeshes(liquids).length, count, String(change));
    }
});

test("a scene's clone has a still copy of the liquid", async () => {
    const { liquids, scene, vessel, body } = await setTable();
    const before = body.geometry.attributes.position.array.slice();
    const [still] = drawnMeshes(scene.clone().children[0]);
    vessel.take(100 * ml);
    liquids.step(1 / 60);
    assert.deepEqual(still.geometry.attributes.position.array, before);
    assert.notDeepEqual(body.geometry.attributes.position.array, before);
    assert.equal(still.material, liquids.materials.liquid);
});

test("dispose removes the vessels that it added and no others, before or after the world's", async () => {
    const { world, liquids, shape, vessel } = await setTable();
    const under = world.addVessel(shape, { position: [0, -0.2, 0] });
    liquids.dispose();
    assert.ok(vessel.isRemoved);
    world.addTap({ position: [0, 0.2, 0], rate: 20 * ml });
    run(world, 1);
    above(under.volume, 10 * ml);
    near(world.volumeIn("vessels"), under.volume, 1e-3 * ml);

    const late = await setTable();
    late.world.dispose();
    late.liquids.dispose();
    assert.equal(late.liquids.parent, null);
});

test("a restored world is drawn, and a vessel that came back can follow its object again", async () => {
    const { world, liquids, cup, vessel, body } = await setTable();
    const snapshot = world.save();
    vessel.take(100 * ml);
    world.restore(snapshot);
    liquids.step(1 / 60);
    near(boundsOf(body).max.y, (250 * ml) / (Math.PI * 0.04 ** 2), 1e-4);

    cup.scale.setScalar(0);
    liquids.step(1 / 60);
    world.restore(snapshot);
    world.addTap({ position: [0, 0.2, 0], rate: 20 * ml });
    run(liquids, 0.5);
    near(vessel.volume, 250 * ml, 1e-3 * ml);

    vessel.remove();
    world.restore(snapshot);
    const returned = world.vessels.get(vessel.id);
    refusesAll([[() => liquids.attachVessel(cup, vessel), /one that is in this world/]]);
    liquids.attachVessel(cup, returned);
    refusesAll([
        [() => liquids.attachVessel(cup, returned), /object is a vessel already/],
        [() => liquids.attachVessel(makeCup(), returned), /follows an object already/],
    ]);
    cup.scale.setScalar(1);
    cup.position.y = 1;
    run(liquids, 0.2);
    assert.equal(drawnMeshes(liquids).length, 1);
    near(boundsOf(drawnMeshes(liquids)[0]).max.y, 1 + (250 * ml) / (Math.PI * 0.04 ** 2), 1e-4);
});

test("a frame of pouring leaves next to no garbage", async () => {
    const world = await createWorld({ ground: 0, puddles: true });
    const liquids = new LiquidScene(world);
    const cup = makeCup();
    const shape = world.addFrustum({ bottomRadius: 0.04, topRadius: 0.04, height: 0.1 });
    liquids.addVessel(cup, { shape, volume: 500 * ml });
    world.addTap({ position: [0, 0.2, 0], rate: 20 * ml });
    // The engine boxes numbers until it has compiled the code.
    run(liquids, 100);
    assert.equal(drawnMeshes(liquids).length, 3);

    const garbage = garbageOf(() => liquids.step(1 / 60));
    above(1000, garbage);
});

const meshes = `${process.env.AMBIENT}/../shared/meshes`;
const skip = !existsSync(meshes) && !process.env.CI && "../shared is missing";

async function load(name) {
    const bytes = new Uint8Array(readFileSync(`${meshes}/${name}`)).buffer;
    if (name.endsWith(".obj")) return new OBJLoader().parse(new TextDecoder().decode(bytes));
    if (name.endsWith(".stl")) return new Mesh(new STLLoader().parse(bytes));
    // Node can't decode the images, and the shape doesn't need them.
    const loader = new GLTFLoader().register(() => ({ name: "no textures", loadTexture: async () => null }));
    return (await loader.parseAsync(bytes, "")).scene;
}

test("real models hold their measured capacity, and pour it out", { skip }, async () => {
    globalThis.self = globalThis;
    const rows = readFileSync(`${meshes}/capacity.csv`, "utf8").trim().split("\n").slice(1);
    for (const [name, up, capacity, , tolerance] of rows.map((row) => row.split(","))) {
        if (name.endsWith(".gltf")) continue;
        const liquids = new LiquidScene(await createWorld());
        const model = await load(name);
        if (up === "z") model.rotation.x = -Math.PI / 2;
        const holder = new Group().add(model);
        const vessel = liquids.addVessel(holder, { volume: capacity / 2 });
        near(vessel.shape.capacity / capacity, 1, Number(tolerance));
        assert.equal(vessel.lidded, name.includes("bottle"), name);
        near(volumeOf(vessel.liquidMesh()) / vessel.volume, 1, 0.02);
        vessel.lidded = false;
        run(liquids, 1.5, (time) => holder.rotation.set(2 * time, 0, 0));
        above(liquids.world.volumeIn("flight"), 0);
        liquids.dispose();
        liquids.world.dispose();
    }
});

test("a vessel with a low lip is filled to its capacity, and no further", async () => {
    const liquids = new LiquidScene(await createWorld({ ground: -1 }));
    const scoop = makeCup();
    const { position } = scoop.geometry.attributes;
    for (let i = 0; i < position.count; ++i) position.setY(i, position.getY(i) * (1 + 10 * position.getX(i)));
    const vessel = liquids.addVessel(scoop, { volume: 1 });
    near(vessel.volume, vessel.shape.capacity, 0.01 * ml);
    vessel.take(50 * ml);
    near(vessel.fill(1), 50 * ml, 0.01 * ml);
    run(liquids, 1);
    near(vessel.volume / vessel.shape.capacity, 1, 0.01);
});
