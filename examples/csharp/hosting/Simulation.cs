using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;

namespace Ambient.Hosting {

/// <summary>A world's event, with its vessels. Either is null for a tap, the scenery, or a vessel that has left.</summary>
public struct LiquidEvent {
    public VesselEvent Details;
    public HostedVessel Source, Target;
}

/// <summary>
/// One world of liquid for an engine, in metres. Call Tick before each physics step and Frame after all has moved, on one thread.
/// Once its buffers have grown, neither makes garbage.
/// </summary>
public sealed class Simulation : IDisposable {
    internal readonly List<Member> Members = new List<Member>();
    internal readonly Dictionary<ulong, HostedVessel> Vessels = new Dictionary<ulong, HostedVessel>();
    internal readonly LiquidList Liquids;
    internal readonly VesselShapes VesselShapes;
    internal readonly SolidShapes SolidShapes;
    internal readonly VesselMesher VesselMesher;

    readonly Callbacks callbacks;
    readonly SpillMesher spills;
    readonly IMeshTarget streams, puddles;
    IntPtr context;
    VesselEvent[] events = new VesselEvent[0];
    AmbientVec3 gravity = new AmbientVec3(0, -9.81f, 0);
    bool isInLibrary, wasTicking, hasStepped, wasWiped;

    public Simulation(SimulationSettings settings) {
        if (settings == null) throw new ArgumentNullException(nameof(settings));
        Beverage water = Beverage.Of(BeverageKind.Water);
        WorldSettings worldSettings = Native.DefaultWorldSettings();
        worldSettings.Gravity = gravity;
        PuddleSettings puddleSettings = Native.DefaultPuddleSettings();
        puddleSettings.DryingRate = settings.DryingRate;
        callbacks = new Callbacks(settings.Scenery, settings.Jobs);
        try {
            ContextSettings contextSettings = callbacks.ContextSettings();
            Native.ContextCreate(ref contextSettings, out context).Check();
            Native.WorldCreateWithPuddles(context, ref worldSettings, ref puddleSettings, ref water.Drink, out World world).Check();
            World = world;
            callbacks.Attach(context, world);
        } catch (AmbientException) {
            Native.ContextDestroy(context);
            callbacks.Dispose();
            throw;
        }
        Liquids = new LiquidList(context, World, water);
        VesselShapes = new VesselShapes(context, World);
        SolidShapes = new SolidShapes(context, World);
        VesselMesher = new VesselMesher(context, World);
        spills = new SpillMesher(context, World);
        streams = settings.Streams;
        puddles = settings.Puddles;
    }

    /// <summary>Raised after each step. A handler may add and remove members, or dispose of the simulation.</summary>
    public event Action<LiquidEvent> Happened;

    public Timing Timing { get; set; }
    public bool IsDisposed => context == IntPtr.Zero;
    /// <summary>With Context, for the binding's calls.</summary>
    public World World { get; }

    public IntPtr Context {
        get {
            RequireUsable();
            return context;
        }
    }

    public AmbientVec3 Gravity {
        get { return gravity; }
        set {
            // Setting it wakes every vessel.
            if ((value - gravity).Length == 0) return;
            Native.WorldSetGravity(Context, World, value).Check();
            gravity = value;
        }
    }

    /// <summary>Takes the engine's gravity, unless that is zero, as in a game that applies its own.</summary>
    public void FollowGravity(AmbientVec3 engineGravity) {
        if (engineGravity.Length != 0) Gravity = engineGravity;
    }

    /// <summary>Steps if the timing says so, and gives bodies their forces for the coming physics step.</summary>
    public void Tick(float seconds) {
        RequireSeconds(seconds);
        wasTicking = Timing == Timing.Ticks || Timing == Timing.Automatic && AnyPushes();
        if (wasTicking) Step(seconds, true);
    }

    /// <summary>Steps unless ticks do, and shows the meshes that have changed.</summary>
    public void Frame(float seconds) {
        RequireSeconds(seconds);
        if (Timing == Timing.Frames || Timing == Timing.Automatic && !wasTicking) Step(seconds, false);
        if (IsDisposed) return;
        bool hasMoved = hasStepped;
        hasStepped = false;
        // A paused game has no ticks, but its glasses may still join and be filled.
        for (int i = 0; i < Members.Count; ++i) Members[i].Draw(hasMoved);
        if (!hasMoved && !wasWiped) return;
        wasWiped = false;
        if (streams != null) spills.DrawStreams(streams);
        if (puddles != null) spills.DrawPuddles(puddles);
    }

    /// <summary>Takes what lies in puddles within the radius, up to a volume. Returns the volume taken.</summary>
    public float Wipe(AmbientVec3 point, float radius, float most = float.MaxValue) {
        Native.WorldWipe(Context, World, point, radius, most, out float moved).Check();
        wasWiped = true;
        return moved;
    }

    /// <summary>Call it when the game has moved all of its objects by this much.</summary>
    public void ShiftOrigin(AmbientVec3 offset) => Native.WorldShiftOrigin(Context, World, offset).Check();

    /// <summary>Its members leave, and vessels keep their liquid. A second call does nothing.</summary>
    public void Dispose() {
        if (IsDisposed) return;
        RequireUsable();
        try {
            while (Members.Count > 0) Members[Members.Count - 1].Leave();
        } finally {
            Native.ContextDestroy(context);
            context = IntPtr.Zero;
            callbacks.Dispose();
        }
    }

    internal void RequireUsable() {
        if (IsDisposed) throw new ObjectDisposedException(nameof(Simulation));
        if (isInLibrary) throw new InvalidOperationException("a simulation can't be used from its own cast or jobs");
    }

    void RequireSeconds(float seconds) {
        RequireUsable();
        if (!(seconds >= 0 && seconds <= float.MaxValue)) throw new ArgumentException("the seconds must be finite, and not negative");
    }

    bool AnyPushes() {
        foreach (Member member in Members) {
            if (member.Pushes) return true;
        }
        return false;
    }

    void Step(float seconds, bool isTick) {
        // One bad object mustn't stop the liquid in all the others, so its exception waits.
        Exception failure = null;
        for (int i = 0; i < Members.Count; ++i) {
            try {
                Members[i].Follow(seconds, isTick);
            } catch (Exception exception) {
                failure = failure ?? exception;
            }
        }
        isInLibrary = true;
        Status status = Native.WorldStep(context, World, seconds);
        isInLibrary = false;
        status.Check();
        hasStepped = true;
        for (int i = 0; i < Members.Count; ++i) Members[i].ActOnBody(seconds, isTick);
        RaiseEvents();
        callbacks.Rethrow();
        if (failure != null) ExceptionDispatchInfo.Capture(failure).Throw();
    }

    void RaiseEvents() {
        if (Happened == null) return;
        Native.WorldEvents(context, World, null, 0, out uint count).Check();
        MeshBuffer.Grow(ref events, count);
        Native.WorldEvents(context, World, events, count, out count).Check();
        for (int i = 0; i < count && !IsDisposed; ++i) {
            var happened = new LiquidEvent { Details = events[i] };
            Vessels.TryGetValue((ulong)events[i].Source, out happened.Source);
            Vessels.TryGetValue((ulong)events[i].Target, out happened.Target);
            Happened?.Invoke(happened);
        }
    }
}

}
