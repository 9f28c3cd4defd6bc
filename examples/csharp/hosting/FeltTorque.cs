using System;

namespace Ambient.Hosting {

/// <summary>
/// The torque of a liquid's plain weight. That depends on the pose alone, and so gives back only the work that it took.
/// The body's acceleration is a tick old and would feed a swing, so it serves only to tell a fall, in which nothing weighs.
/// </summary>
struct FeltTorque {
    /// <summary>Of gravity. A body that is held up by less is falling.</summary>
    const float FallingSupport = 0.25f;
    /// <summary>Radians a second. Much slower than this, a body feels the whole torque, so that it balances truly.</summary>
    const float SlowSpin = 1;

    AmbientVec3 withheld, lastSpin;
    /// <summary>The energy that the body has gained by what was withheld, as at the ends of a wide swing.</summary>
    float debt;

    /// <summary>`support` is the share of gravity that held the body up in the last tick.</summary>
    public AmbientVec3 Step(AmbientVec3 plain, AmbientVec3 spin, float support, float seconds) {
        debt = Math.Max(0, debt - withheld.Dot(lastSpin + spin) * (seconds / 2));
        float share = Math.Min(1, support * support / (FallingSupport * FallingSupport));
        // The debt is taken back from a torque that speeds the body up.
        float power = plain.Dot(spin);
        if (debt > 0 && power > 0) share *= 1 - Math.Min(debt / (power * seconds), power / (power + plain.Length * SlowSpin));
        withheld = plain * (1 - share);
        lastSpin = spin;
        return plain * share;
    }
}

}
