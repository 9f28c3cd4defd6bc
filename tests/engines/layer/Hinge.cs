using System;
using Ambient;

/// <summary>A pivot along z, with no friction. It steps as engines do, velocity first, which alone keeps a swing as it is.</summary>
sealed class Hinge {
    readonly Thing body;
    readonly AmbientVec3 pivot;
    double angle, rate;

    /// <summary>The pivot is in the body's frame, and stands at the world's origin.</summary>
    public Hinge(Thing body, AmbientVec3 pivot, double degrees) {
        this.body = body;
        this.pivot = pivot;
        angle = degrees * Math.PI / 180;
        Place();
    }

    public double Degrees => angle * 180 / Math.PI;

    AmbientVec3 Arm => body.LocalToWorld.Point(body.Centre);

    public void Step(float seconds) {
        float mass = body.Mass + body.Carried;
        AmbientVec3 torque = body.Torque + Arm.Cross(body.Force + Space.Up * (-9.81f * mass));
        rate += torque.Z * seconds / (mass * (body.Radius * body.Radius + Arm.Dot(Arm)));
        angle += rate * seconds;
        Place();
    }

    void Place() {
        var turn = new AmbientVec3(0, 0, (float)angle);
        body.LocalToWorld = Space.Place(Space.Turned(pivot, turn) * -1, turn, Space.One);
        body.Spin = new AmbientVec3(0, 0, (float)rate);
        body.Velocity = body.Spin.Cross(Arm);
        body.Force = new AmbientVec3();
        body.Torque = new AmbientVec3();
    }
}
