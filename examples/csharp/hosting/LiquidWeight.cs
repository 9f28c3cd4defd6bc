using System;

namespace Ambient.Hosting {

/// <summary>
/// What a rigid body feels of its liquid. A force comes a tick late, which a light cup can't bear, so the body carries
/// the liquid as mass. That leaves the slosh, and the torque of a mass that is off the body's centre.
/// </summary>
sealed class LiquidWeight {
    /// <summary>Of gravity. A body that is held up by less is falling.</summary>
    const float FallingSupport = 0.25f;

    readonly IHostObject host;
    FeltSlosh slosh;
    AmbientVec3? lastVelocity;
    bool isCarried;

    public LiquidWeight(IHostObject host) {
        this.host = host;
    }

    /// <summary>The body's next velocity is then no push.</summary>
    public void Forget() => lastVelocity = null;

    public void Release() {
        if (isCarried) host.Carry(0);
        isCarried = false;
        slosh = new FeltSlosh();
        Forget();
    }

    public void Apply(BodyState body, HeldLiquid liquid, AmbientVec3 gravity, float seconds) {
        host.Carry(liquid.Mass);
        isCarried = true;
        if (seconds == 0) return;
        AmbientVec3 gained = body.Velocity - (lastVelocity ?? body.Velocity);
        lastVelocity = body.Velocity;
        AmbientVec3 force = slosh.Step(liquid, gained, gravity, seconds) * (1 / seconds);
        AmbientVec3 weight = gravity * (liquid.Mass * BorneShare(gained * (1 / seconds), gravity));
        host.Push(force, (liquid.Centre - body.CentreOfMass).Cross(weight));
    }

    // The torque of plain weight depends on the pose alone, and so gives back only the work that it took. The body's
    // acceleration is a tick old, and would feed a swing, so it serves only to tell a fall, in which nothing weighs.
    static float BorneShare(AmbientVec3 acceleration, AmbientVec3 gravity) {
        float support = (acceleration - gravity).Length / (FallingSupport * gravity.Length);
        return Math.Min(1, support * support);
    }
}

}
