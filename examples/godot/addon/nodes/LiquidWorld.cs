using Ambient.Hosting;
using Godot;

namespace Ambient.Components {

/// <summary>Steps all liquid, and draws streams and puddles. One makes itself: add your own only to change its settings.</summary>
[GlobalClass]
public partial class LiquidWorld : Node {
    /// <summary>Godot promises that rays are safe only on a tick.</summary>
    [Export] public Timing Timing { get; set; } = Timing.Ticks;
    /// <summary>The layers that streams land on.</summary>
    [Export(PropertyHint.Layers3DPhysics)] public uint Scenery { get; set; } = uint.MaxValue;
    /// <summary>Millimetres of depth that a puddle loses in a second.</summary>
    [Export] public float DryingRate { get; set; } = 0.1f;
    /// <summary>For streams and puddles. It should show vertex colours.</summary>
    [Export] public Material Material { get; set; }

    DrawnMesh streams, puddles;
    PhysicsScenery scenery;

    public LiquidWorld() {
        NativeLoader.Install();
        // After the scripts that move things.
        ProcessPriority = 10000;
        ProcessPhysicsPriority = 10000;
    }

    /// <summary>Null while this is outside the tree.</summary>
    public Simulation Simulation { get; private set; }

    /// <summary>
    /// The simulation that all vessels are in. If there is none, this makes one under the root, which outlasts the scene.
    /// The root is busy while the first scene gets ready, so don't call it from there.
    /// </summary>
    public static Simulation Shared(SceneTree tree) {
        if (SharedWorld.Current == null) tree.Root.AddChild(new LiquidWorld { Name = "LiquidWorld" });
        // Godot only logs what _EnterTree throws.
        if (SharedWorld.Current == null) throw new System.InvalidOperationException("the LiquidWorld could not start: see the error before this one");
        return SharedWorld.Current;
    }

    public override void _EnterTree() {
        GetTree().ProcessFrame += DrawInPause;
        // This is no Node3D, so its children stand at the origin.
        streams = streams ?? new DrawnMesh("Streams", this, Material);
        puddles = puddles ?? new DrawnMesh("Puddles", this, Material);
        scenery = scenery ?? new PhysicsScenery(this);
        streams.Clear();
        puddles.Clear();
        Simulation = SharedWorld.Open(new SimulationSettings { Scenery = scenery, Streams = streams, Puddles = puddles, DryingRate = DryingRate / 1000 });
        AmbientVec3 down = ProjectSettings.GetSetting("physics/3d/default_gravity_vector").AsVector3().ToAmbient();
        Simulation.FollowGravity(down * ProjectSettings.GetSetting("physics/3d/default_gravity").AsSingle());
    }

    public override void _ExitTree() {
        GetTree().ProcessFrame -= DrawInPause;
        if (Simulation != null) SharedWorld.Close(Simulation);
        Simulation = null;
    }

    public override void _PhysicsProcess(double delta) => Prepared()?.Tick((float)delta);
    public override void _Process(double delta) => Prepared()?.Frame((float)delta);

    void DrawInPause() {
        if (Pausing.Holds(this)) Prepared()?.Frame(0);
    }

    Simulation Prepared() {
        if (Simulation == null) return null;
        LiquidModel.WithdrawThoseWithoutMeshes();
        SharedWorld.Gather();
        Simulation.Timing = Timing;
        return Simulation;
    }
}

}
