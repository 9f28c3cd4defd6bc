using Ambient.Hosting;
using UnityEngine;

namespace Ambient.Components {

/// <summary>Steps all liquid, and draws streams and puddles. One makes itself: add your own only to change its settings.</summary>
[AddComponentMenu("Ambient/Liquid World")]
[DisallowMultipleComponent]
// After the scripts that move things.
[DefaultExecutionOrder(10000)]
public sealed class LiquidWorld : MonoBehaviour {
    public Timing timing;
    [Tooltip("The layers that streams land on.")]
    public LayerMask scenery = Physics.DefaultRaycastLayers;
    [Tooltip("Millimetres of depth that a puddle loses in a second.")]
    public float dryingRate = 0.1f;
    [Tooltip("Spreads a step over the job threads, which suits many vessels.")]
    public bool useJobs;
    [Tooltip("For streams and puddles. It should show vertex colours.")]
    public Material material;

    DrawnMesh streams, puddles;

    /// <summary>Null while this is disabled.</summary>
    public Simulation Simulation { get; private set; }

    /// <summary>The simulation that all vessels are in. If there is none, this makes one that outlasts the scene.</summary>
    public static Simulation Shared() {
        if (SharedWorld.Current == null) DontDestroyOnLoad(new GameObject("Liquid World").AddComponent<LiquidWorld>().gameObject);
        // Unity only logs what OnEnable throws.
        if (SharedWorld.Current == null) throw new System.InvalidOperationException("the Liquid World could not start: see the error before this one");
        return SharedWorld.Current;
    }

    void OnEnable() {
        streams = new DrawnMesh("Streams", null, material);
        puddles = new DrawnMesh("Puddles", null, material);
        // They can't be children, since they must stay at the origin and unscaled.
        DontDestroyOnLoad(streams.Holder);
        DontDestroyOnLoad(puddles.Holder);
        Simulation = SharedWorld.Open(new SimulationSettings {
            Scenery = new PhysicsScenery(this),
            Jobs = useJobs ? new UnityJobs() : null,
            Streams = streams,
            Puddles = puddles,
            DryingRate = dryingRate / 1000
        });
        Simulation.FollowGravity(Physics.gravity.ToAmbient());
    }

    void OnDisable() {
        if (Simulation != null) SharedWorld.Close(Simulation);
        Simulation = null;
        streams?.Destroy();
        puddles?.Destroy();
    }

    void FixedUpdate() => Prepared()?.Tick(Time.fixedDeltaTime);
    void LateUpdate() => Prepared()?.Frame(Time.deltaTime);

    Simulation Prepared() {
        if (Simulation == null) return null;
        SharedWorld.Gather();
        Simulation.Timing = timing;
        Simulation.FollowGravity(Physics.gravity.ToAmbient());
        return Simulation;
    }
}

}
