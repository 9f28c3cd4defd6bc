using System;

namespace Ambient.Hosting {

/// <summary>A stream that leaves an engine's object, down its y axis.</summary>
public sealed class HostedTap : Member {
    readonly Beverage beverage;
    TapSettings settings;
    Tap handle;
    float speed;

    public HostedTap(IHostObject host, Beverage beverage) : base(host) {
        this.beverage = beverage;
    }

    /// <summary>Cubic metres a second. It starts at zero, which is shut.</summary>
    public float Rate {
        get { return settings.Rate; }
        set { settings.Rate = Checked(value, "the tap's rate must be finite, and not negative"); }
    }

    /// <summary>Metres a second, as it leaves.</summary>
    public float Speed {
        get { return speed; }
        set { speed = Checked(value, "the tap's speed must be finite, and not negative"); }
    }

    internal override void Replace(Simulation simulation, Placement placement) {
        TapSettings wanted = Aimed(placement);
        wanted.Liquid = simulation.Liquids.NumberOf(beverage);
        Native.TapAdd(simulation.Context, simulation.World, wanted, out Tap added).Check();
        if (Simulation != null) Remove();
        handle = added;
        settings = wanted;
    }

    internal override void Remove() => Native.TapRemove(Context, World, handle).Check();
    internal override void Move(Placement placement, bool isTick) => Native.TapSet(Context, World, handle, Aimed(placement)).Check();

    TapSettings Aimed(Placement placement) {
        TapSettings aimed = settings;
        aimed.Position = placement.Pose.Position;
        aimed.Velocity = placement.Transform.YAxis.Unit * -speed;
        if (TryGetBody(out BodyState body)) aimed.Velocity += body.VelocityAt(aimed.Position);
        return aimed;
    }

    static float Checked(float value, string complaint) {
        if (!(value >= 0 && value <= float.MaxValue)) throw new ArgumentException(complaint);
        return value;
    }
}

}
