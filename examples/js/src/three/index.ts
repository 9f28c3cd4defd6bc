export { FluidSurface } from "./fluid-surface.js";
export type { AnyVector } from "./known-motion.js";
export { type LiquidMaterials, LiquidScene, type ObjectVesselOptions } from "./liquid-scene.js";
