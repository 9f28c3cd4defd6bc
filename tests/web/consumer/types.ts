// Compiled, and not run: the installed package's types must accept these calls and refuse the rest.
import { createFluid, createWorld, type Vessel } from "ambient-liquid";
import { FluidSurface, LiquidScene } from "ambient-liquid/three";
import { Mesh, Scene, Vector3 } from "three";

const world = await createWorld({ puddles: true });
const liquids = new LiquidScene(world);
const cup: Vessel = liquids.addVessel(new Mesh(), { volume: 300e-6 });
cup.setPose([0, 0.2, 0], [0, 0, 0, 1]);
cup.setTimedPose([0, 0.2, 0], [0, 0, 0, 1], 1.5);
cup.setMovingPose([0, 0.2, 0], [0, 0, 0, 1], [1, 0, 0]);
liquids.setVelocities(cup, new Vector3(), [0, 1, 0]);
liquids.setPoseTime(cup, 1.5);
new Scene().add(liquids, new FluidSurface(await createFluid({ particleRadius: 0.01, method: "grid" })));
const holder: Vessel | null = world.addSolid({ hull: world.addHull([]), outsideOf: cup }).reading().vessel;
holder?.applyPacket(cup.makePacket());
world.restore(world.save());
new Blob([world.save(), cup.makePacket()]);
world.solids.get(0)?.remove();

// @ts-expect-error Only `remove` takes one out.
world.vessels.delete(cup.id);
// @ts-expect-error The volume can only be read.
cup.volume = 1;
// @ts-expect-error The height is missing.
world.addFrustum({ bottomRadius: 1, topRadius: 1 });
// @ts-expect-error The pose is the object's.
liquids.addVessel(new Mesh(), { position: [0, 0, 0] });
