using System;
using System.Linq;
using Ambient;
using Ambient.Hosting;

static class WeightTests {
    const float Tick = 0.02f;

    public static void ADroppedCupFallsWithGravity() {
        foreach (float mass in new[] { 0.3f, 0.02f, 0.002f }) {
            using (var room = new Room()) {
                var cup = new Thing(Space.Place(0, 10)) { Mass = mass };
                HostedVessel vessel = Weighing(room, cup, 200);
                vessel.Lidded = true;
                room.Play(60);
                cup.Force = new AmbientVec3();
                cup.Torque = new AmbientVec3();
                for (int tick = 1; tick <= 20; ++tick) {
                    room.Simulation.Tick(Tick);
                    cup.Integrate(Tick);
                    Check.Near(cup.Velocity.Y, -9.81 * tick * Tick, 1e-4, $"the velocity of {mass} kg");
                }
                Check.Near(cup.Spin.Length, 0, 0.05, "its spin");
            }
        }
    }

    public static void AShovedCupOnIceKeepsItsMomentumAndSettles() {
        foreach (float seconds in new[] { 1f / 20, Tick, 1f / 240 }) {
            foreach (float mass in new[] { 0.2f, 0.005f }) {
                Slide(seconds, mass, 140, 1);
                Slide(seconds, mass, 30, 1);
                Slide(seconds, mass, 100, 4);
            }
        }
    }

    public static void SloshRocksABodyAtTheWavesFrequency() {
        using (var room = new Room()) {
            var cup = new Thing(Space.Place(0, 0)) { Mass = 5 };
            Weighing(room, cup, 140);
            float[] forces = Knock(room, cup);
            // The first few are the knock itself.
            int first = Array.FindIndex(forces, 10, force => force > 0);
            int second = Array.FindIndex(forces, first, force => force < 0);
            int third = Array.FindIndex(forces, second, force => force > 0);
            // Linear theory, for a radius of 34.6 mm and a depth of 37 mm.
            Check.Near(1 / ((third - first) * 0.002), 3.57, 0.2, "the frequency");
        }
    }

    public static void LiquidThatCannotSloshGivesNoForce() {
        foreach (bool isCalm in new[] { true, false }) {
            using (var room = new Room()) {
                var cup = new Thing(Space.Place(0, 0)) { Mass = 5 };
                HostedVessel vessel = room.Add(room.Tumbler, cup, isCalm ? 140 : 1000, new VesselOptions { Calm = isCalm });
                vessel.Weighs = true;
                vessel.Lidded = true;
                Check.That(Knock(room, cup).All(force => force == 0) && cup.Carried > 0.1f, "it is only a mass");
            }
        }
    }

    public static void ACupOnASpringWithNoFrictionGainsNoEnergy() {
        foreach (float stiffness in new[] { 5f, 50, 100 }) {
            using (var room = new Room()) {
                var cup = new Thing(Space.Place(0.002f, 0)) { Mass = 0.02f };
                Weighing(room, cup, 200);
                float reach = 0;
                for (int tick = 0; tick < 1500; ++tick) {
                    room.Simulation.Tick(Tick);
                    cup.Force.X -= stiffness * cup.LocalToWorld.Translation.X;
                    cup.Glide(Tick);
                    if (tick > 1000) reach = Math.Max(reach, Math.Abs(cup.LocalToWorld.Translation.X));
                }
                Check.Near(reach, 0, 0.002, $"the swing on {stiffness} N/m");
            }
        }
    }

    public static void ASpringThatIsFasterThanTheWaveIsNotFedByIt() {
        foreach (float omega in new[] { 22f, 25, 30, 40, 60 }) {
            using (var room = new Room()) {
                var cup = new Thing(Space.Place(0.001f, 0)) { Mass = 0.02f };
                Weighing(room, cup, 140).Lidded = true;
                var reaches = new float[3];
                for (int tick = 0; tick < 1500; ++tick) {
                    room.Simulation.Tick(Tick);
                    cup.Force.X -= omega * omega * (cup.Mass + cup.Carried) * cup.LocalToWorld.Translation.X;
                    cup.Glide(Tick);
                    reaches[tick / 500] = Math.Max(reaches[tick / 500], Math.Abs(cup.LocalToWorld.Translation.X));
                }
                Check.Near(reaches.Max(), 0, 0.002, $"the widest swing at {omega} rad/s");
                Check.That(reaches[2] <= 1.01 * reaches[1], $"the swing at {omega} rad/s doesn't grow");
                cup.Velocity = new AmbientVec3();
                room.Play(300);
                cup.Force = new AmbientVec3();
                Check.That(Knock(room, cup).Min() < -0.01f, "slosh is felt again after a rest");
            }
        }
    }

    public static void APaperCupOnAPivotWithNoFrictionSwingsNoWider() {
        using (var room = new Room()) {
            // The cup's own centre of mass is below the liquid's, at it, and above it.
            foreach (float centre in new[] { 0, 0.05f, 0.08f }) {
                foreach (float pivot in new[] { 0.06f, 0.1f, 0.6f }) {
                    foreach (float degrees in new[] { 3f, 45 }) Swing(room, 0.003f, centre, pivot, degrees, Tick, 15);
                }
            }
            foreach (float mass in new[] { 0.0001f, 0.003f, 0.1f, 3 }) Swing(room, mass, 0.05f, 0.1f, 3, Tick, 60);
            // These nearly fall at their ends.
            foreach (float degrees in new[] { 80f, 88, 130 }) Swing(room, 0.003f, 0, 0.6f, degrees, Tick, 60);
            foreach (float seconds in new[] { 1f / 30, 1f / 120 }) Swing(room, 0.003f, 0.03f, 0.1f, 20, seconds, 15);
        }
    }

    public static void LiquidSetsThePeriodOfALightCupThatHangsByItsOwnCentre() {
        using (var room = new Room()) {
            var cup = new Thing(Space.Place(0, 0)) { Mass = 0.003f, Centre = new AmbientVec3(0, 0.1f, 0) };
            var hinge = new Hinge(cup, cup.Centre, 3);
            Weighing(room, cup, 1000).Lidded = true;
            int ticks = 0;
            for (; hinge.Degrees > 0 && ticks < 1000; ++ticks) {
                room.Simulation.Tick(0.001f);
                hinge.Step(0.001f);
            }
            // The full hollow's centre is 41.6 mm under the rim.
            double omega = Math.Sqrt(9.81 * 0.0416 * cup.Carried / (cup.Mass + cup.Carried)) / cup.Radius;
            Check.Near(ticks * 0.001, Math.PI / 2 / omega, 0.003, "a quarter of the period");
        }
    }

    public static void AFallingTrayIsNotTurnedByItsGlass() {
        using (var room = new Room()) {
            var tray = new Thing(Space.Place(0, 10)) { Mass = 0.1f, Radius = 0.15f, Centre = new AmbientVec3(0.1f, 0, 0) };
            Weighing(room, tray, 200).Lidded = true;
            for (int tick = 0; tick < 20; ++tick) {
                room.Simulation.Tick(Tick);
                // The first tick can't know that it has been let go.
                if (tick > 0) Check.Near(tray.Torque.Length, 0, 1e-6, "the torque in the fall");
                tray.Integrate(Tick);
            }
        }
    }

    public static void ABodyGetsItsOwnMassBack() {
        Action<Room, HostedVessel>[] ends = {
            (room, vessel) => vessel.Weighs = false,
            (room, vessel) => vessel.Leave(),
            (room, vessel) => vessel.Take(1),
            (room, vessel) => room.Simulation.Timing = Timing.Frames
        };
        foreach (Action<Room, HostedVessel> end in ends) {
            using (var room = new Room()) {
                var cup = new Thing(Space.Place(0, 0)) { Mass = 0.1f };
                HostedVessel vessel = Weighing(room, cup, 200);
                room.Play(1);
                Check.Near(cup.Carried, 0.1996, 1e-5, "what it carries");
                end(room, vessel);
                room.Play(1);
                Check.That(cup.Carried == 0, "it carries nothing");
            }
        }
    }

    public static void VesselsShareABodyWhoseMassTheGameMayChange() {
        Func<CarriedMass<Thing>> make = () => new CarriedMass<Thing>(body => true, body => body.Mass, (body, mass) => body.Mass = mass);
        CarriedMass<Thing> first = make(), second = make();
        var tray = new Thing(Space.Place(0, 0)) { Mass = 0.3f };
        var cart = new Thing(Space.Place(0, 0)) { Mass = 7 };
        first.Set(tray, 0.2f);
        second.Set(tray, 0.1f);
        Check.Near(tray.Mass, 0.6, 1e-6, "the mass with both");
        tray.Mass = 0.01f;
        Check.Near(Check.Garbage(() => first.Set(tray, 0.25f)), 0, 0, "the bytes allocated");
        Check.Near(tray.Mass, 0.36, 1e-6, "the mass of a lighter tray with both");
        first.Set(cart, 0.25f);
        second.Set(null, 0);
        Check.That(tray.Mass == 0.01f && cart.Mass == 7.25f, "the liquid has left the tray");
        first.Set(null, 0);
    }

    static HostedVessel Weighing(Room room, Thing cup, float millilitres) {
        HostedVessel vessel = room.Add(room.Tumbler, cup, millilitres);
        vessel.Weighs = true;
        return vessel;
    }

    // It is let go from rest with 300 ml, so any wider swing is energy that it has gained.
    static void Swing(Room room, float mass, float centre, float pivot, float degrees, float seconds, float duration) {
        var cup = new Thing(Space.Place(0, 0)) { Mass = mass, Centre = new AmbientVec3(0, centre, 0) };
        HostedVessel vessel = Weighing(room, cup, 300);
        vessel.Lidded = true;
        var hinge = new Hinge(cup, new AmbientVec3(0, pivot, 0), degrees);
        vessel.Teleport();
        double widest = 0;
        for (int tick = 0; tick < duration / seconds; ++tick) {
            room.Simulation.Tick(seconds);
            hinge.Step(seconds);
            widest = Math.Max(widest, Math.Abs(hinge.Degrees));
        }
        vessel.Leave();
        // The hinge's own steps overshoot by up to 1%.
        Check.Near(widest / degrees, 0, 1.01, $"the growth from {degrees} degrees of {mass} kg at {centre} m, hung at {pivot} m, on ticks of {seconds} s");
    }

    // The force in each 2 ms after a sudden start.
    static float[] Knock(Room room, Thing cup) {
        room.Simulation.Tick(0.002f);
        cup.Velocity.X = 0.02f;
        var forces = new float[300];
        for (int tick = 0; tick < forces.Length; ++tick) {
            cup.Glide(0.002f);
            room.Simulation.Tick(0.002f);
            forces[tick] = cup.Force.X;
        }
        return forces;
    }

    // Each glass has a thing of its own, so that they don't pour into each other, and the first is the body of all.
    static void Slide(float seconds, float mass, float millilitres, int count) {
        using (var room = new Room()) {
            Thing[] things = Enumerable.Range(0, count).Select(i => new Thing(Space.Place(0, i)) { Mass = mass }).ToArray();
            HostedVessel[] vessels = things.Select(thing => Weighing(room, thing, millilitres)).ToArray();
            float total = mass + vessels.Sum(vessel => vessel.State.Mass);
            var pushes = (int)Math.Round(0.5 / seconds);
            float speed = 0, error = 0;
            for (int tick = 0; tick < 12 / seconds; ++tick) {
                room.Simulation.Tick(seconds);
                float shove = tick < pushes ? 0.4f * total : 0;
                speed += (shove + things.Sum(thing => thing.Force.X)) * seconds / (mass + things.Sum(thing => thing.Carried));
                foreach (Thing thing in things) {
                    thing.Force = new AmbientVec3();
                    thing.Velocity.X = speed;
                    thing.Glide(seconds);
                }
                if (tick > 10 / seconds) error = Math.Max(error, Math.Abs(speed - 0.2f));
            }
            Check.Near(error, 0, 1e-4, $"the error in the speed of {mass} kg with {count} of {millilitres} ml, on ticks of {seconds} s");
        }
    }
}
