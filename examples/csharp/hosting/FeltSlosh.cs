using System;

namespace Ambient.Hosting {

/// <summary>A vessel's liquid, as its body feels it.</summary>
struct HeldLiquid {
    public float Mass, Volume, Viscosity;
    /// <summary>Where it would lie at rest in this pose.</summary>
    public AmbientVec3 Centre;
    /// <summary>Its mean depth, or zero if it can't slosh.</summary>
    public float Depth;
}

/// <summary>
/// The lowest wave of a round vessel, as a mass on a level spring. The world's own wave can't serve: it
/// is hardly damped, so its force, a tick late, would feed it.
/// </summary>
struct FeltSlosh {
    /// <summary>The wavenumber times the radius.</summary>
    const double Root = 1.8412;
    /// <summary>Of the liquid. With more, a light body that has several vessels could swing ever wider.</summary>
    const double GreatestShare = 1.0 / 3;

    // All are relative to the body.
    AmbientVec3 offset, velocity, momentum, meanMomentum;
    /// <summary>The part of the momentum that the body has felt: all or none.</summary>
    AmbientVec3 felt;
    /// <summary>The energy that the wave has lately given the body.</summary>
    float debt;
    /// <summary>The wave's greatest energy since the body stopped feeling it, or else zero.</summary>
    float mutedPeak;

    /// <summary>Returns the impulse on a body that has gained this velocity. Once the wave is still, these sum to zero.</summary>
    public AmbientVec3 Step(HeldLiquid liquid, AmbientVec3 gained, AmbientVec3 gravity, float seconds) {
        AmbientVec3 before = felt;
        if (!(liquid.Depth > 0 && liquid.Volume > 0)) {
            this = new FeltSlosh();
            return before;
        }
        double wavenumber = Root / Math.Sqrt(liquid.Volume / (Math.PI * liquid.Depth));
        double deepness = wavenumber * liquid.Depth;
        double share = 2 / (Root * Root - 1) * Math.Tanh(deepness) / deepness;
        var stiffness = (float)(gravity.Length * wavenumber * Math.Tanh(deepness));
        var drag = (float)(4 * liquid.Viscosity * wavenumber * wavenumber);
        AmbientVec3 down = gravity.Unit;
        AmbientVec3 sideways = gained - down * gained.Dot(down);

        // Backward Euler, whose damping grows with the tick, as the harm of a late force does.
        velocity = (velocity - sideways - offset * (stiffness * seconds)) * (1 / (1 + (drag + stiffness * seconds) * seconds));
        offset += velocity * seconds;
        float mass = liquid.Mass * (float)Math.Min(share, GreatestShare);
        bool isMuted = Mutes(sideways, mass / 2 * (velocity.Dot(velocity) + stiffness * offset.Dot(offset)));
        meanMomentum = (momentum + velocity * mass) * 0.5f;
        momentum = velocity * mass;
        felt = isMuted ? new AmbientVec3() : momentum;
        return before - felt;
    }

    // A late force feeds any shaking that is faster than the wave, as on a stiff joint. Real slosh gives only what it
    // took, so this watches the work done, as a passivity observer does, and mutes the wave until the shaking has died.
    bool Mutes(AmbientVec3 gained, float energy) {
        debt = mutedPeak > 0 ? 0 : Math.Max(-energy, debt + meanMomentum.Dot(gained));
        if (mutedPeak > 0 || debt > 0.03f * energy) mutedPeak = Math.Max(mutedPeak, energy);
        if (energy < 0.01f * mutedPeak) mutedPeak = 0;
        return mutedPeak > 0;
    }
}

}
