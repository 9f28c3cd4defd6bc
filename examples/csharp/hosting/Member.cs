using System;

namespace Ambient.Hosting {

/// <summary>An engine's object as a part of a simulation. It owns no native memory, and may leave and join again.</summary>
public abstract class Member {
    /// <summary>Seconds for which a new scale must hold. An animated one would make a shape in every frame.</summary>
    const float ScaleDelay = 0.25f;
    /// <summary>In metres or radians a second. A body that is faster has blown up.</summary>
    const float Fastest = 1e6f;

    Affine fittedStretch, newStretch;
    float newStretchAge;
    bool hasFollowed;

    internal Member(IHostObject host) {
        if (host == null) throw new ArgumentNullException(nameof(host));
        Host = host;
    }

    public IHostObject Host { get; }
    /// <summary>The one that it is in, or null.</summary>
    public Simulation Simulation { get; private set; }

    internal IntPtr Context => Joined.Context;
    internal World World => Joined.World;
    /// <summary>Whether it gives its body forces, which need a step for each tick.</summary>
    internal virtual bool Pushes => false;
    /// <summary>Its size at a scale of one, if it has a size.</summary>
    internal virtual float? ModelVolume => null;

    Simulation Joined {
        get {
            if (Simulation == null) throw new InvalidOperationException("this object is in no simulation yet, or has left it");
            return Simulation;
        }
    }

    /// <summary>Leaves the one that it was in. If it is refused, it stays where it was.</summary>
    public void Join(Simulation simulation) {
        if (simulation == null) throw new ArgumentNullException(nameof(simulation));
        if (simulation == Simulation) return;
        simulation.RequireUsable();
        if (!Placement.TrySplit(Host.LocalToWorld, out Placement placement)) {
            throw new ArgumentException("the object's transform has a scale of zero, or isn't finite");
        }
        Enter(simulation, placement);
        Simulation?.Members.Remove(this);
        Simulation = simulation;
        simulation.Members.Add(this);
    }

    /// <summary>Does nothing if it is in no simulation, as after that was disposed.</summary>
    public void Leave() {
        if (Simulation == null) return;
        Remove();
        Simulation.Members.Remove(this);
        Simulation = null;
    }

    /// <summary>Makes its native object in that simulation, and only then removes the one that it had, if any.</summary>
    internal abstract void Replace(Simulation simulation, Placement placement);
    internal abstract void Remove();
    internal abstract void Move(Placement placement, bool isTick);
    internal virtual void PushBody(float seconds) {}
    /// <summary>In place of PushBody, after a step that gives no forces.</summary>
    internal virtual void SpareBody() {}
    internal virtual void Draw(bool hasStepped) {}

    internal void Follow(float seconds, bool isTick) {
        hasFollowed = TryPlace(out Placement placement);
        if (!hasFollowed) return;
        if (HasNewScale(placement.Stretch, seconds)) {
            // A scale that is refused is reported once, and not in every step.
            fittedStretch = placement.Stretch;
            Enter(Simulation, placement);
        }
        Move(placement, isTick);
    }

    /// <summary>After a step. Forces from where it was left behind would be wrong for its body.</summary>
    internal void ActOnBody(float seconds, bool isTick) {
        if (isTick && hasFollowed) {
            PushBody(seconds);
        } else {
            SpareBody();
        }
    }

    /// <summary>Games hide things by a scale of zero, or nearly zero. It is false then, and the member stays where it was.</summary>
    internal bool TryPlace(out Placement placement) {
        if (!Placement.TrySplit(Host.LocalToWorld, out placement)) return false;
        return !(ModelVolume * Math.Abs(placement.Stretch.Determinant) < Placement.LeastVolume);
    }

    /// <summary>A body whose numbers aren't finite counts as none, until they are again.</summary>
    internal bool TryGetBody(out BodyState body) {
        return Host.TryGetBody(out body) && body.Mass >= 0 && body.Mass <= float.MaxValue && body.AngularVelocity.Length < Fastest &&
               body.Velocity.Length < Fastest && body.VelocityAt(Host.LocalToWorld.Translation).Length < Fastest;
    }

    void Enter(Simulation simulation, Placement placement) {
        Replace(simulation, placement);
        fittedStretch = placement.Stretch;
        newStretch = placement.Stretch;
    }

    bool HasNewScale(Affine stretch, float seconds) {
        newStretchAge += seconds;
        if (!Placement.AreAlike(newStretch, stretch)) {
            newStretch = stretch;
            newStretchAge = 0;
        }
        return newStretchAge >= ScaleDelay && !Placement.AreAlike(fittedStretch, stretch);
    }
}

}
