using System;

namespace Ambient.Hosting {

/// <summary>An engine's model as ice, an olive or a spoon. It raises the level, and its body is floated and dragged.</summary>
public sealed class HostedSolid : Member {
    readonly IHostModel model;
    readonly SolidForm form;
    FittedSolid fitted;
    AmbientVec3 centre;
    float mass;

    public HostedSolid(IHostObject host, IHostModel model, SolidForm form) : base(host) {
        if (model == null) throw new ArgumentNullException(nameof(model));
        this.model = model;
        this.form = form;
    }

    /// <summary>For the binding's calls. It changes when the solid joins or takes a new scale.</summary>
    public Solid Handle { get; private set; }

    /// <summary>Only while it is in a simulation.</summary>
    public SolidReading Reading {
        get {
            Native.SolidReading(Context, World, Handle, out SolidReading reading).Check();
            return reading;
        }
    }

    internal override bool Pushes => TryGetBody(out BodyState body);
    internal override float? ModelVolume => fitted.ModelVolume;

    internal override void Replace(Simulation simulation, Placement placement) {
        FittedSolid found = simulation.SolidShapes.Find(model, form, placement.Stretch);
        Native.SolidAdd(simulation.Context, simulation.World, found.Shape, PoseOf(found, placement), IntPtr.Zero, out Solid added).Check();
        if (Simulation != null) Remove();
        Handle = added;
        fitted = found;
        mass = 0;
    }

    internal override void Remove() {
        Native.SolidRemove(Context, World, Handle).Check();
        Handle = Solid.Null;
    }

    internal override void Move(Placement placement, bool isTick) {
        AmbientPose pose = PoseOf(fitted, placement);
        centre = pose.Position;
        bool isFree = TryGetBody(out BodyState body) && isTick;
        float wanted = isFree ? body.Mass : 0;
        if (wanted != mass) Native.SolidSetShape(Context, World, Handle, fitted.Shape, wanted).Check();
        mass = wanted;
        if (isFree) {
            Native.SolidSetMovingPose(Context, World, Handle, pose, body.VelocityAt(centre), body.AngularVelocity).Check();
        } else {
            Native.SolidSetPose(Context, World, Handle, pose).Check();
        }
    }

    internal override void PushBody(float seconds) {
        SolidReading reading = Reading;
        // A push wakes a body, so one that is out of all vessels gets none.
        if (reading.Force.Length == 0 || !TryGetBody(out BodyState body)) return;
        Host.Push(reading.Force, reading.Torque + (centre - body.CentreOfMass).Cross(reading.Force));
    }

    static AmbientPose PoseOf(FittedSolid solid, Placement placement) {
        return new AmbientPose { Position = placement.Transform.Point(solid.Centre), Rotation = placement.Pose.Rotation };
    }
}

}
