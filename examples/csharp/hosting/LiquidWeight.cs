namespace Ambient.Hosting {

/// <summary>
/// What a rigid body feels of its liquid. A force comes a tick late, which a light cup can't bear, so the body carries
/// the liquid as mass. That leaves the slosh, and the torque of a mass that is off the body's centre.
/// </summary>
sealed class LiquidWeight {
    readonly IHostObject host;
    FeltSlosh slosh;
    FeltTorque torque;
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
        torque = new FeltTorque();
        Forget();
    }

    public void Apply(BodyState body, HeldLiquid liquid, AmbientVec3 gravity, float seconds) {
        host.Carry(liquid.Mass);
        isCarried = true;
        if (seconds == 0) return;
        AmbientVec3 gained = body.Velocity - (lastVelocity ?? body.Velocity);
        lastVelocity = body.Velocity;
        AmbientVec3 force = slosh.Step(liquid, gained, gravity, seconds) * (1 / seconds);
        AmbientVec3 plain = (liquid.Centre - body.CentreOfMass).Cross(gravity * liquid.Mass);
        float support = (gained * (1 / seconds) - gravity).Length / gravity.Length;
        host.Push(force, torque.Step(plain, body.AngularVelocity, support, seconds));
    }
}

}
