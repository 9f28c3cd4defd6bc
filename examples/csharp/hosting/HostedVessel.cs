using System;
using System.Collections.Generic;

namespace Ambient.Hosting {

/// <summary>What a vessel starts with. All zeros are an empty one with a flat surface.</summary>
public struct VesselOptions {
    public ModelOptions Model;
    public Beverage Beverage;
    /// <summary>The share of its capacity, from 0 to 1.</summary>
    public float Fill;
    /// <summary>Opens a model that is drawn closed.</summary>
    public bool Uncorked;
    public bool Waves;
    /// <summary>Liquids that could mix lie in layers until they are stirred.</summary>
    public bool Layers;
    /// <summary>Carrying it never spills.</summary>
    public bool Calm;
}

/// <summary>An engine's model as a vessel. Volumes are in cubic metres. It keeps its liquid while it is in no simulation.</summary>
public sealed class HostedVessel : Member {
    readonly IHostModel model;
    readonly IMeshTarget target;
    readonly LiquidWeight weight;
    readonly List<KeyValuePair<Beverage, float>> kept = new List<KeyValuePair<Beverage, float>>();
    VesselOptions options;
    VesselShape shape;
    VesselState drawn;
    /// <summary>It has changed outside a step since it was drawn.</summary>
    bool isStale;
    bool? lidded;
    /// <summary>The capacity that the kept volumes go with, or zero before it first joins.</summary>
    float keptCapacity;

    /// <summary>The target, which may be null, is shown the liquid in the model's own frame.</summary>
    public HostedVessel(IHostObject host, IHostModel model, VesselOptions options, IMeshTarget target) : base(host) {
        if (model == null) throw new ArgumentNullException(nameof(model));
        if (!(options.Fill >= 0 && options.Fill <= 1)) throw new ArgumentException("the vessel's fill must be from 0 to 1");
        this.model = model;
        this.options = options;
        this.target = target;
        weight = new LiquidWeight(host);
    }

    /// <summary>For the binding's calls. It changes when the vessel joins or takes a new scale.</summary>
    public Vessel Handle { get; private set; }
    /// <summary>Whether its body carries the liquid's mass, and feels its slosh.</summary>
    public bool Weighs { get; set; }

    /// <summary>Only while it is in a simulation.</summary>
    public VesselState State {
        get {
            Native.VesselState(Context, World, Handle, out VesselState state).Check();
            return state;
        }
    }

    public float Volume {
        get {
            if (Simulation != null) return State.Volume;
            float sum = 0;
            foreach (KeyValuePair<Beverage, float> portion in kept) sum += portion.Value;
            return sum;
        }
    }

    public bool Lidded {
        get { return Simulation != null ? State.IsOpen == 0 : lidded == true; }
        set {
            if (Simulation != null) Native.VesselSetLid(Context, World, Handle, value ? 1 : 0).Check();
            lidded = value;
        }
    }

    internal override bool Pushes => Weighs && TryGetBody(out BodyState body);
    internal override float? ModelVolume => shape.ModelVolume;

    /// <summary>Adds as much as there is room for. Outside a simulation, that is found out when it joins.</summary>
    public void Fill(Beverage beverage, float volume) {
        if (!(volume >= 0 && volume <= float.MaxValue)) throw new ArgumentException("the volume must be finite, and not negative");
        if (Simulation == null) {
            kept.Add(new KeyValuePair<Beverage, float>(beverage, volume));
        } else {
            Native.VesselFill(Context, World, Handle, volume, Simulation.Liquids.NumberOf(beverage), out float moved).Check();
            isStale = true;
        }
    }

    /// <summary>From the top, as a sip does. Returns the volume taken.</summary>
    public float Take(float volume) {
        Native.VesselTake(Context, World, Handle, volume, out float moved).Check();
        isStale = true;
        return moved;
    }

    /// <summary>Sets the swirl, in radians a second, and mingles the layers.</summary>
    public void Stir(float swirl) => Native.VesselStir(Context, World, Handle, swirl).Check();

    /// <summary>Call it after a jump or a snap turn, which then doesn't disturb the liquid.</summary>
    public void Teleport() {
        if (Simulation == null || !TryPlace(out Placement placement)) return;
        Native.VesselTeleport(Context, World, Handle, placement.Pose).Check();
        weight.Forget();
    }

    internal override void Replace(Simulation simulation, Placement placement) {
        ModelOptions reading = options.Model;
        if (reading.Up.Length == 0) reading.Up = UprightAxis(placement.Transform, simulation.Gravity);
        VesselShape found = simulation.VesselShapes.Find(model, reading, placement.Stretch);
        if (Simulation != null) Keep();

        VesselSettings settings = Native.DefaultVesselSettings();
        settings.Lidded = (lidded ?? found.IsClosed && !options.Uncorked) ? 1 : 0;
        if (options.Calm) settings.Slosh.Model = SloshModel.Calm;
        Native.VesselAdd(simulation.Context, simulation.World, found.Id, placement.Pose, ref settings, out Vessel added).Check();
        try {
            Prepare(simulation, added);
        } catch (AmbientException) {
            Native.VesselRemove(simulation.Context, simulation.World, added);
            throw;
        }
        if (Simulation != null) Release();
        simulation.Vessels.Add((ulong)added, this);
        Handle = added;
        shape = found;
        isStale = true;
        options.Model = reading;
        options.Fill = 0;
    }

    internal override void Remove() {
        Keep();
        Release();
    }

    internal override void Move(Placement placement, bool isTick) {
        AmbientPose pose = placement.Pose;
        // Only on a tick do a body's velocities go with the step. Otherwise the world reads the motion from the poses.
        if (isTick && TryGetBody(out BodyState body)) {
            Native.VesselSetMovingPose(Context, World, Handle, pose, body.VelocityAt(pose.Position), body.AngularVelocity).Check();
        } else {
            Native.VesselSetPose(Context, World, Handle, pose).Check();
        }
    }

    internal override void PushBody(float seconds) {
        VesselState state = Weighs ? State : new VesselState();
        if (state.Mass == 0 || !TryGetBody(out BodyState body)) {
            weight.Release();
            return;
        }
        weight.Apply(body, AtRest(state), Simulation.Gravity, seconds);
    }

    internal override void SpareBody() => weight.Release();

    internal override void Draw(bool hasStepped) {
        if (target == null || !hasStepped && !isStale) return;
        VesselState state = State;
        bool isSame = state.IsAsleep != 0 && drawn.IsAsleep != 0 && state.Quanta == drawn.Quanta &&
                      state.LocalSurface.Offset == drawn.LocalSurface.Offset;
        if (isSame && !isStale) return;
        isStale = false;
        drawn = state;
        target.Show(Simulation.VesselMesher.Mesh(Handle, shape));
    }

    // The world's own surface swings and lags, so its centre of mass would pump a body that swings too.
    HeldLiquid AtRest(VesselState state) {
        AmbientQuat rotation = state.Pose.Rotation;
        AmbientVec3 up = rotation.Conjugate.Rotate(Simulation.Gravity * -1).Unit;
        Native.ShapeLevelFor(Context, shape.Shape, up, state.Volume + state.Displacement, out float level).Check();
        Native.ShapeCut(Context, shape.Shape, up, level, out Cut cut).Check();
        Native.VesselLiquidProperties(Context, World, Handle, out LiquidProperties properties).Check();
        bool isRigid = options.Calm || state.IsFull != 0 && state.IsOpen == 0;
        return new HeldLiquid {
            Mass = state.Mass,
            Volume = state.Volume,
            Viscosity = properties.Viscosity,
            Centre = state.Pose.Position + rotation.Rotate(cut.CentreOfMass),
            Depth = isRigid ? 0 : 2 * (level - up.Dot(cut.CentreOfMass))
        };
    }

    void Prepare(Simulation simulation, Vessel added) {
        IntPtr context = simulation.Context;
        World world = simulation.World;
        Native.VesselSetWaves(context, world, added, options.Waves ? 1 : 0).Check();
        Native.VesselSetLayers(context, world, added, options.Layers ? 1 : 0).Check();
        Native.VesselState(context, world, added, out VesselState state).Check();
        float moved;
        if (options.Fill > 0) {
            uint liquid = simulation.Liquids.NumberOf(options.Beverage);
            Native.VesselFill(context, world, added, options.Fill * state.Capacity, liquid, out moved).Check();
        }
        // A glass that pops in from a small scale should look as full at the end.
        double growth = keptCapacity > 0 ? (double)state.Capacity / keptCapacity : 1;
        foreach (KeyValuePair<Beverage, float> portion in kept) {
            var volume = (float)Math.Min(portion.Value * growth, float.MaxValue);
            Native.VesselFill(context, world, added, volume, simulation.Liquids.NumberOf(portion.Key), out moved).Check();
        }
    }

    void Keep() {
        Native.VesselMixture(Context, World, Handle, null, 0, out uint count).Check();
        var quanta = new long[count];
        Native.VesselMixture(Context, World, Handle, quanta, count, out count).Check();
        Native.WorldQuantum(Context, World, out double quantum).Check();
        kept.Clear();
        for (int liquid = 0; liquid < count; ++liquid) {
            if (quanta[liquid] == 0) continue;
            kept.Add(new KeyValuePair<Beverage, float>(Simulation.Liquids[liquid], (float)(quanta[liquid] * quantum)));
        }
        keptCapacity = State.Capacity;
        lidded = Lidded;
    }

    void Release() {
        Native.VesselRemove(Context, World, Handle).Check();
        Simulation.Vessels.Remove((ulong)Handle);
        Handle = Vessel.Null;
        weight.Release();
    }

    // Importers leave meshes lying on their backs, under a node that stands them up.
    static AmbientVec3 UprightAxis(Affine transform, AmbientVec3 gravity) {
        float x = -gravity.Dot(transform.XAxis.Unit);
        float y = -gravity.Dot(transform.YAxis.Unit);
        float z = -gravity.Dot(transform.ZAxis.Unit);
        if (Math.Abs(y) >= Math.Max(Math.Abs(x), Math.Abs(z))) return new AmbientVec3(0, y < 0 ? -1 : 1, 0);
        return Math.Abs(x) > Math.Abs(z) ? new AmbientVec3(Math.Sign(x), 0, 0) : new AmbientVec3(0, 0, Math.Sign(z));
    }
}

}
