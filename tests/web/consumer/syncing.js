// A user's snapshots and packets with the installed package, in Node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "ambient-liquid";
import { above, garbageOf, near, refusesAll, run } from "./checks.js";

const ml = 1e-6;
const cupSize = { bottomRadius: 0.035, topRadius: 0.04, height: 0.1 };
const tipped = (angle) => [0, 0, -Math.sin(angle / 2), Math.cos(angle / 2)];

/** What each player starts with. */
async function openBar() {
    const world = await createWorld({ ground: 0, puddles: true });
    const beer = world.addLiquid({ foaming: 1, fizz: 2.5 });
    const oil = world.addLiquid({ density: 920 });
    world.setImmiscible(oil, 0);
    const shape = world.addFrustum(cupSize);
    return { world, beer, oil, shape, glass: world.addVessel(shape, { waves: true }) };
}

test("a snapshot taken in mid-pour steps to the same bits, in its own world and in a new one", async () => {
    const { world, beer, shape, glass } = await openBar();
    const cup = world.addVessel(shape, { position: [-0.12, 0.15, 0], volume: 300 * ml, liquid: beer });
    const ice = world.addSolid({ size: [0.02, 0.02, 0.02], position: [0, 0.012, 0] });
    const tap = world.addTap({ position: [1, 0.2, 0], rate: 20 * ml });
    run(world, 2.5, (time) => cup.setPose([-0.12, 0.15, 0], tipped(0.4 * time)));
    assert.ok(cup.isPouring);
    const snapshot = world.save();
    // It is the C++ library's own, with nothing added.
    assert.equal(String.fromCharCode(...snapshot.subarray(0, 4)), "VWLD");
    assert.equal(new DataView(snapshot.buffer).getUint32(8, true), snapshot.length - 24);
    const poured = glass.volume;

    function playOn(played) {
        const held = played.vessels.get(cup.id);
        run(played, 0.5, (time) => held.setPose([-0.12, 0.15, 0], tipped(1 + 0.4 * time)));
        played.taps.get(tap.id).remove();
        run(played, 0.5);
        const { buoyancy } = played.solids.get(ice.id).reading();
        return { buoyancy, mesh: played.vessels.get(glass.id).liquidMesh(), bytes: played.save() };
    }
    const first = playOn(world);
    above(glass.volume, poured + 10 * ml);
    above(first.buoyancy[1], 0.05);

    world.restore(snapshot);
    assert.equal(glass.volume, poured);
    assert.equal(world.solids.get(ice.id), ice);
    assert.deepEqual(playOn(world), first);

    const fresh = await createWorld();
    fresh.addFrustum(cupSize);
    // As it might come from a file: in the middle of a buffer.
    fresh.restore(Uint8Array.of(0, ...snapshot).subarray(1));
    assert.deepEqual(playOn(fresh), first);

    const room = new Uint8Array(2 * snapshot.length);
    const saved = fresh.save(room);
    assert.equal(saved.buffer, room.buffer);
    assert.deepEqual(saved, first.bytes);
});

test("what a snapshot lacks is removed, and never stands for what is added next", async () => {
    const { world, shape, glass } = await openBar();
    const points = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1];
    const oldHull = world.addHull(points);
    const snapshot = world.save();
    const addAll = () => [
        world.addVessel(shape),
        world.addSolid({ hull: oldHull }),
        world.addTap({ position: [0, 1, 0], rate: 0 }),
    ];
    const lost = addAll();
    const lostHull = world.addHull(points);
    const withCup = world.save();
    world.restore(snapshot);
    assert.deepEqual([world.vessels.size, world.solids.size, world.taps.size], [1, 0, 0]);
    const added = addAll();
    world.addHull(points);
    for (const [i, member] of lost.entries()) {
        assert.equal(member.id, added[i].id);
        assert.ok(member.isRemoved);
        member.remove();
    }
    assert.deepEqual([world.vessels.size, world.solids.size, world.taps.size], [2, 1, 1]);
    assert.throws(() => lost[0].fill(ml), { code: "stale-handle" });
    refusesAll([[() => world.addSolid({ hull: lostHull }), /no newer than a restored snapshot/]]);

    world.restore(snapshot);
    const box = world.addVessel(world.addBox({ width: 1, height: 1, depth: 1 }));
    world.restore(withCup);
    assert.ok(box.isRemoved && !glass.isRemoved);
    assert.equal(world.vessels.get(box.id).shape, shape);
});

test("a packet carries the amounts, layers, head and lid, and the newest owner's wins", async () => {
    const [mine, yours] = [await openBar(), await openBar()];
    mine.glass.fill(120 * ml);
    mine.glass.fill(50 * ml, mine.oil);
    const early = mine.glass.makePacket();
    mine.glass.take(20 * ml);
    mine.glass.lidded = true;
    const packet = mine.glass.makePacket();
    assert.equal(packet.length, 36 + 2 * 9);
    assert.deepEqual(
        [packet, packet, early].map((bytes) => yours.glass.applyPacket(bytes)),
        [true, false, false],
    );
    assert.equal(yours.glass.volume, mine.glass.volume);
    near(yours.glass.layer(0).volume, 120 * ml, 1e-3 * ml);
    near(yours.glass.layer(1).volume, 30 * ml, 1e-3 * ml);
    near(yours.world.volumeIn("sync"), -150 * ml, 1e-3 * ml);
    assert.ok(yours.glass.lidded);

    mine.glass.claim(1);
    yours.glass.claim(2);
    assert.equal(yours.glass.applyPacket(mine.glass.makePacket()), false);
    yours.glass.take(1);
    yours.glass.lidded = false;
    assert.ok(mine.glass.applyPacket(yours.glass.makePacket()));
    assert.equal(mine.glass.volume, 0);

    const tap = yours.world.addTap({ position: [0, 0.3, 0], rate: 100 * ml, liquid: yours.beer });
    run(yours.world, 1);
    tap.remove();
    run(yours.world, 1);
    assert.ok(mine.glass.applyPacket(yours.glass.makePacket()));
    above(mine.glass.foamVolume, 5 * ml);
    near(mine.glass.foamVolume, yours.glass.foamVolume, 0.1 * ml);

    let reused;
    function frame() {
        reused = yours.glass.makePacket(reused);
        mine.glass.applyPacket(reused);
    }
    for (let i = 0; i < 20000; ++i) frame();
    above(100, garbageOf(frame));
});

test("a packet of version 1 still applies", async () => {
    const stored = [
        "020000007cfe210a00000011fff77f140200c8ffff7f0000000000000000006c",
        "00fd0d270700000000027ff0fa0200000000a4a6bd2a",
    ];
    const { glass } = await openBar();
    assert.ok(glass.applyPacket(Buffer.from(stored.join(""), "hex")));
    near(glass.layer(0).volume, 120 * ml, 1e-3 * ml);
    near(glass.layer(1).volume, 50 * ml, 1e-3 * ml);
    assert.ok(glass.lidded);
});

test("damaged or misplaced bytes are refused, and change nothing", async () => {
    const { world, glass, oil } = await openBar();
    glass.fill(100 * ml, oil);
    const [packet, snapshot] = [glass.makePacket(), world.save()];
    const bare = await createWorld();
    const other = await createWorld();
    const box = other.addVessel(other.addBox({ width: 1, height: 1, depth: 1 }));
    const before = other.save();
    for (const [bytes, take, code] of [
        [packet, (bytes) => box.applyPacket(bytes), "corrupt-data"],
        [before, (bytes) => other.restore(bytes), /corrupt-data|unsupported-version/],
    ]) {
        for (let i = 0; i < bytes.length; ++i) {
            assert.throws(() => take(bytes.with(i, bytes[i] ^ 16)), { code });
            assert.throws(() => take(bytes.subarray(0, i)), { code });
        }
    }
    refusesAll([
        [() => box.applyPacket(packet), /has liquid 2, which this world lacks/],
        [() => box.applyPacket(packet.buffer), /packet must be a Uint8Array/],
        [() => box.applyPacket(before), /packet/],
        [() => box.makePacket([]), /into must be a Uint8Array/],
        [() => other.restore(packet), /another kind|tag/],
        [() => other.restore(), /snapshot must be a Uint8Array/],
        [() => other.restore(snapshot), /shape is not the one/],
        [() => bare.restore(snapshot), /more shapes/],
    ]);
    assert.deepEqual(other.save(), before);
    assert.ok(!box.isRemoved);
    world.dispose();
    refusesAll([
        [() => world.save(), /disposed/],
        [() => world.restore(snapshot), /disposed/],
        [() => glass.applyPacket(packet), /disposed/],
    ]);
});
