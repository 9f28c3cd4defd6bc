using System;
using System.Linq;
using System.Runtime.InteropServices;
using Ambient;
using Ambient.Components;
using Ambient.Hosting;
using Godot;

static class GodotTests {
    sealed class Mover : Node {
        public Node3D Moved;

        public override void _Process(double delta) => Moved.Position = new Vector3(Moved.Position.X + 0.001f, 0, 0);
    }

    public static void TheSampleFillsItsGlass() {
        using (var tree = new SceneTree(new PouringSample())) {
            tree.Play(2);
            double bottle = Drawn(tree, "Bottle"), inFlight = 0;
            for (int frame = 0; frame < 660; ++frame) {
                tree.Play(1);
                inFlight = Math.Max(inFlight, Drawn(tree, "Streams"));
            }
            Check.That(inFlight > 1, "a stream was drawn");
            Check.Near(Drawn(tree, "Glass"), 220, 100, "what the glass shows");
            Check.Near(Drawn(tree, "Glass") + Drawn(tree, "Bottle"), bottle, 2, "what both show");
        }
        Check.That(SharedWorld.Current == null, "nothing is left");
    }

    public static void StreamsPassAVesselsCollidersAndLandOnOthers() {
        var body = new RigidBody3D { Freeze = true, Box = Space.Place(0, -0.39f) };
        AddGlass(body).Fill = 0;
        var table = new StaticBody3D { Position = new Vector3(5, -0.5f, 0), Box = Space.Place(0, 0) };
        using (var tree = new SceneTree(body, table, new LiquidTap { Position = new Vector3(0, 0.3f, 0) }, new LiquidTap { Position = new Vector3(5, 0.3f, 0) })) {
            tree.Play(73);
            Check.Near(Drawn(tree, "Glass"), 50, 2, "what the glass shows");
            Check.Near(Drawn(tree, "Puddles"), 50, 2, "what the table shows");
        }
    }

    public static void BodiesGetTheirForcesUnlessTheyAreFrozen() {
        var tray = new RigidBody3D { Position = new Vector3(1, 0, 0), Centre = new AmbientVec3(-0.1f, 0, 0) };
        LiquidVessel glass = AddGlass(tray);
        glass.Weighs = true;
        var cork = new RigidBody3D { Position = new Vector3(1, 0.03f, 0), Mass = 0.003f };
        new DrawnMesh("Cork", cork, null).Show(Space.Cork());
        cork.AddChild(new LiquidSolid());
        using (var tree = new SceneTree(tray, cork)) {
            tree.Play(60);
            tray.Force = tray.Torque = cork.Force = new AmbientVec3();
            tree.Play(1);
            Check.Near(tray.Mass, 1 + glass.Vessel.State.Mass, 1e-6, "the mass");
            Check.Near(tray.Torque.Z / (-9.8 * glass.Vessel.State.Mass), 0.1, 0.002, "its arm");
            Check.That(cork.Force.Y > 9.8 * cork.Mass, "the cork would rise");
            tray.Freeze = true;
            tray.Torque = new AmbientVec3();
            tree.Play(1);
            Check.That(tray.Torque.Length == 0 && tray.Mass == 1, "a frozen body gets none");
        }
    }

    public static void AnImportedModelKeepsItsLiquidWhenItIsPickedUp() {
        var imported = new Node3D();
        var drawn = new DrawnMesh("Model", imported, null);
        drawn.Holder.Scale = new Vector3(-2, 1, 1);
        drawn.Holder.Mesh = InTwoSurfacesWithoutIndices(Glassware.Tumbler());
        var glass = new LiquidVessel { Name = "Glass", Resolution = 32 };
        imported.AddChild(glass);
        var hand = new Node3D { Position = new Vector3(0, 1, 0) };
        var world = new LiquidWorld();
        using (var tree = new SceneTree(imported, hand, world)) {
            tree.Play(2);
            Check.That(glass.Vessel.Simulation == world.Simulation, "the scene's own world is used");
            glass.Vessel.Take(glass.Vessel.Volume - 100 * Space.Millilitre);
            tree.Root.RemoveChild(imported);
            world.Free();
            hand.AddChild(imported);
            tree.Play(2);
            Check.Near(Drawn(tree, "Glass") * glass.GlobalTransform.Value.Determinant, -100, 1, "what it shows, mirrored");
        }
    }

    public static void LiquidMovesAndHidesWithAMeshThatIsNotItsParent() {
        var imported = new Node3D();
        var drawn = new DrawnMesh("Model", imported, null);
        drawn.Show(Glassware.Tumbler());
        var glass = new LiquidVessel { Resolution = 32 };
        imported.AddChild(glass);
        using (var tree = new SceneTree(imported, new Mover { Moved = drawn.Holder })) {
            tree.Play(10);
            var liquid = (Node3D)glass.GetChild(0);
            Check.Near(liquid.GlobalTransform.Origin.X, 0.01, 1e-6, "where the liquid is drawn");
            foreach (bool isVisible in new[] { false, true }) {
                drawn.Holder.Visible = isVisible;
                tree.Play(1);
                Check.That(liquid.IsVisibleInTree() == isVisible, "it is as visible as its mesh");
            }
            imported.Scale = new Vector3(0, 0, 0);
            tree.Play(1);
            Check.That(!liquid.IsVisibleInTree(), "a scale of zero hides it");
        }
    }

    public static void APartLeavesTheWorldWithAMeshThatIsFreedOrRemoved() {
        foreach (bool isFreed in new[] { true, false }) {
            RigidBody3D cup = new RigidBody3D(), cork = new RigidBody3D { Position = new Vector3(0, 0.03f, 0) };
            DrawnMesh[] meshes = { new DrawnMesh("Cup", cup, null), new DrawnMesh("Cork", cork, null) };
            meshes[0].Show(Glassware.Tumbler());
            meshes[1].Show(Space.Cork());
            var glass = new LiquidVessel { Resolution = 32, Weighs = true };
            var solid = new LiquidSolid();
            cup.AddChild(glass);
            cork.AddChild(solid);
            var world = new LiquidWorld();
            var table = new StaticBody3D { Position = new Vector3(5, -0.5f, 0), Box = Space.Place(0, 0) };
            using (var tree = new SceneTree(cup, cork, table, world, new LiquidTap { Position = new Vector3(5, 0.3f, 0) })) {
                tree.Play(30);
                float volume = glass.Vessel.Volume;
                var liquid = (Node3D)glass.GetChild(0);
                foreach (DrawnMesh mesh in meshes) {
                    mesh.Holder.GetParent().RemoveChild(mesh.Holder);
                    if (isFreed) mesh.Holder.Free();
                }
                glass.Vessel.Teleport();
                world.Free();
                tree.Root.AddChild(new LiquidWorld());
                tree.Play(30);
                Check.That(glass.Vessel.Simulation == null && solid.Solid.Simulation == null, "both have left");
                Check.That(!liquid.IsVisibleInTree() && cup.Mass == 1, "the liquid is neither seen nor felt");
                Check.That(Drawn(tree, "Puddles") > 5, "the tap still runs");
                if (isFreed) continue;
                cup.AddChild(meshes[0].Holder);
                cork.AddChild(meshes[1].Holder);
                tree.Play(2);
                Check.That(liquid.IsVisibleInTree() && solid.Solid.Reading.WetVolume > 0, "both are back");
                Check.Near(glass.Vessel.Volume, volume, 0.001 * Space.Millilitre, "what the glass holds");
            }
        }
    }

    public static void AVesselOutlivesTheNodeThatDrawsItsLiquid() {
        var scene = new Node3D();
        LiquidVessel glass = AddGlass(scene);
        using (var tree = new SceneTree(scene, new LiquidTap { Position = new Vector3(0, 0.3f, 0) })) {
            tree.Play(2);
            glass.GetChild(0).Free();
            tree.Play(71);
            Check.Near(glass.Vessel.Volume / Space.Millilitre, 177 + 50, 3, "what it holds");
        }
    }

    public static void AGameThatStartsPausedShowsItsLiquidAndPoursNone() {
        foreach (Timing? timing in new Timing?[] { null, Timing.Frames, Timing.Automatic }) {
            var scene = new Node3D();
            LiquidVessel glass = AddGlass(scene);
            scene.AddChild(new LiquidTap { Position = new Vector3(0, 0.3f, 0) });
            if (timing != null) scene.AddChild(new LiquidWorld { Timing = timing.Value });
            var shelved = new LiquidTap { ProcessMode = Node.ProcessModeEnum.Disabled };
            var tree = new SceneTree(scene, shelved) { Paused = true };
            using (tree) {
                tree.Play(2);
                double half = glass.Vessel.State.Capacity / 2 / Space.Millilitre;
                Check.Near(Drawn(tree, "Glass"), half, 1, "what it shows at the start");
                glass.Vessel.Take(50 * Space.Millilitre);
                tree.Play(60);
                Check.Near(Drawn(tree, "Glass"), half - 50, 1, "what it shows after a sip");
                Check.That(Drawn(tree, "Streams") == 0 && shelved.Tap.Simulation == null, "no tap runs, and a disabled one stays out");
                // The stand-ins cast rays only on ticks.
                if (timing != null) continue;
                tree.Paused = false;
                tree.Play(72);
                Check.Near(Drawn(tree, "Glass"), half, 3, "what it shows once the tap has run");
            }
            Check.That(!tree.HasListeners, "no node is left on the tree's signal");
        }
    }

    public static void AMissingMeshIsNamed() {
        var empty = new Node3D();
        empty.AddChild(new LiquidVessel { Name = "Lost" });
        using (var tree = new SceneTree(empty)) {
            Check.Refused(() => tree.Play(1), "Lost needs a MeshInstance3D");
            AddGlass(tree.Root);
            tree.Play(2);
            Check.That(Drawn(tree, "Glass") > 100, "others still work");
        }
    }

    public static void TheLoaderFindsThePackedLibrary() {
        NativeLoader.Install();
        Check.That(NativeLibrary.Resolver("ambient_c", null, null) != IntPtr.Zero, "it loads ours");
        Check.That(NativeLibrary.Resolver("another", null, null) == IntPtr.Zero, "it leaves others alone");
    }

    public static void TheManualsScriptTopsUpAGlassThatRunsDry() {
        var scene = new Node3D();
        LiquidVessel glass = AddGlass(scene);
        using (var tree = new SceneTree(scene, new BottomlessGlass { Glass = glass })) {
            tree.Play(2);
            glass.Vessel.Take(1);
            tree.Play(3);
            Check.Near(Drawn(tree, "Glass"), 200, 5, "what it shows");
        }
    }

    static LiquidVessel AddGlass(Node parent) {
        var drawn = new DrawnMesh("Glass", parent, null);
        drawn.Show(Glassware.Tumbler());
        var glass = new LiquidVessel { Resolution = 32 };
        drawn.Holder.AddChild(glass);
        return glass;
    }

    static Mesh InTwoSurfacesWithoutIndices(MeshBuffer model) {
        Vector3[] corners = model.Indices.Take(model.IndexCount).Select(index => Vector3.Of(model.Positions[index])).ToArray();
        int half = corners.Length / 6 * 3;
        var mesh = new ArrayMesh();
        foreach (Vector3[] part in new[] { corners.Take(half).ToArray(), corners.Skip(half).ToArray() }) {
            var arrays = new Godot.Collections.Array();
            arrays.Resize((int)Mesh.ArrayType.Max);
            arrays[(int)Mesh.ArrayType.Vertex] = new Variant { Held = part };
            mesh.Surfaces.Add(arrays);
        }
        return mesh;
    }

    // Front faces are clockwise, so a mesh that is the right way out has a negative volume by our rule.
    static double Drawn(SceneTree tree, string name) {
        Node named = tree.Root.All().First(node => node.Name.ToString() == name);
        var read = new MeshBuffer();
        new SceneObject(named.All().OfType<MeshInstance3D>().Last()).Read(read);
        return -Space.Millilitres(read);
    }
}
