using System;
using System.Threading.Tasks;
using Ambient;
using Ambient.Hosting;

static class LifeTests {
    sealed class Jobs : IJobSystem {
        public Action<int, IntPtr, IntPtr> Runner;

        public void Run(int count, IntPtr task, IntPtr work) => Runner(count, task, work);
    }

    public static void ThingsEndInAnyOrderAndTwice() {
        for (int order = 0; order < 4 * 4 * 4; ++order) {
            var room = new Room();
            var spoon = new HostedSolid(new Thing(Space.Place(0, 0.02f)), new Asset(Space.Cork()), SolidForm.Box);
            spoon.Join(room.Simulation);
            HostedVessel glass = room.Add(room.Tumbler, new Thing(Space.Place(0, 0)), 100);
            Action[] ends = { room.Dispose, glass.Leave, spoon.Leave, room.AddTap(0, Room.Water).Leave };
            foreach (int next in new[] { order % 4, order / 4 % 4, order / 16, 0 }) {
                if (!room.Simulation.IsDisposed) room.Play(1);
                ends[next]();
            }
            Check.Near(glass.Millilitres(), 100, 0.01, "what the glass has kept");
            Check.Refused(() => room.Play(1), "disposed");
            Check.Refused(() => glass.Join(room.Simulation), "disposed");
            Check.Refused(() => glass.Stir(1), "in no simulation");
        }
    }

    public static void MembersFollowTheSharedWorldWithTheirLiquid() {
        var options = new VesselOptions { Model = { Resolution = 32 } };
        var glass = new HostedVessel(new Thing(Space.Place(0, 0)), new Asset(Glassware.Tumbler()), options, null);
        glass.Fill(Beverage.Of(BeverageKind.Oil), 50 * Space.Millilitre);
        var flattened = new Thing(Space.Place(1, 1));
        var tap = new HostedTap(flattened, Room.Water);
        SharedWorld.Enter(tap);
        SharedWorld.Enter(glass);
        Simulation first = SharedWorld.Open(new SimulationSettings());
        SharedWorld.Gather();
        glass.Fill(Room.Water, 70 * Space.Millilitre);
        glass.Lidded = true;
        float mass = glass.State.Mass;

        Simulation second = SharedWorld.Open(new SimulationSettings());
        SharedWorld.Gather();
        Check.That(glass.Simulation == second, "the newest is current");
        SharedWorld.Close(second);
        flattened.LocalToWorld = new Affine();
        Check.Refused(SharedWorld.Gather, "scale of zero");
        SharedWorld.Gather();
        Check.That(glass.Simulation == first && glass.Lidded && tap.Simulation == null, "the glass is back, and closed");
        Check.Near(glass.State.Mass, mass, 1e-6, "its liquid's mass");
        SharedWorld.Close(first);
        SharedWorld.Exit(glass);
        Check.That(SharedWorld.Current == null, "none is open");
    }

    public static void ADefaultBeverageIsWater() {
        using (var room = new Room()) {
            HostedVessel glass = room.Add(room.Tumbler, new Thing(Space.Place(0, 0)), 0, new VesselOptions { Fill = 0.5f });
            glass.Fill(new Beverage(), 10 * Space.Millilitre);
            glass.Fill(new Beverage().Coloured(1, 0, 0, 1), 10 * Space.Millilitre);
            room.AddTap(0, new Beverage());
            room.Play(30);
            Check.That(glass.Millilitres() > 205, "all four have added to it");
            Check.Near(glass.State.Mass / glass.Volume, 998, 0.01, "the density");
        }
    }

    public static void AHandlerMayEndTheSimulation() {
        var room = new Room();
        HostedVessel glass = room.Add(room.Tumbler, new Thing(Space.Place(0, 0)), 340);
        room.AddTap(0, Room.Water);
        room.Simulation.Happened += happened => {
            if (happened.Details.Kind == EventKind.Filled && happened.Target == glass) room.Dispose();
        };
        for (int frame = 0; frame < 120 && !room.Simulation.IsDisposed; ++frame) room.Play(1);
        Check.That(room.Simulation.IsDisposed && glass.Millilitres() > 345, "it ended with a full glass");
    }

    public static void AnExceptionInTheCastComesOutOfTheStep() {
        using (var room = new Room()) {
            room.AddTap(0, Room.Water);
            room.Table.OnCast = room.Dispose;
            Check.Refused(() => room.Play(5), "its own cast");
            room.Table.OnCast = null;
            room.Play(30);
            Check.That(room.Puddles.Millilitres > 5, "it goes on");
        }
    }

    public static void APauseRepeatsNoEvent() {
        using (var room = new Room()) {
            int events = 0;
            room.AddTap(0, Room.Water);
            room.Play(30);
            room.Simulation.Happened += happened => ++events;
            room.Play(1);
            Check.That(events > 0, "the tap spills in each frame");
            events = 0;
            for (int frame = 0; frame < 5; ++frame) room.Simulation.Frame(0);
            Check.Near(events, 0, 0, "the events in a pause");
        }
    }

    public static void JobsChangeNoBitEvenIfTheyFail() {
        int runs = 0;
        var threads = new Jobs();
        threads.Runner = (count, task, work) => {
            ++runs;
            Parallel.For(0, count, i => Plain.TaskRun(task, work, (uint)i));
        };
        string serial = Crowd(null);
        Check.That(Crowd(threads) == serial && runs > 0, "threads were used, and agree");
        var broken = new Jobs { Runner = (count, task, work) => { throw new NotSupportedException(); } };
        Check.That(Crowd(broken) == serial + " thrown", "a failure is thrown, and the work is still done");
    }

    public static void AFrameMakesNoGarbage() {
        Check.That(Check.Garbage(() => GC.KeepAlive(new object())) > 0, "the measure sees one object");
        var jobs = new Jobs();
        jobs.Runner = (count, task, work) => {
            for (uint i = 0; i < count; ++i) Plain.TaskRun(task, work, i);
        };
        using (var room = new Room(jobs)) {
            int events = 0;
            room.Simulation.Happened += happened => ++events;
            HostedVessel glass = room.Add(room.Tumbler, new Thing(Space.Place(0, 0)) { Mass = 1 }, 250, new VesselOptions { Waves = true });
            glass.Weighs = true;
            glass.Fill(Beverage.Of(BeverageKind.Oil), 50 * Space.Millilitre);
            new HostedSolid(new Thing(Space.Place(0, 0.03f)) { Mass = 0.005f }, new Asset(Space.Cork()), SolidForm.Hull).Join(room.Simulation);
            room.AddTap(0, Beverage.Of(BeverageKind.Beer));
            room.AddTap(1, Room.Water);
            Action play = () => {
                room.Play(40);
                glass.Fill(Room.Water, Space.Millilitre);
            };
            room.Play(200);
            play();
            foreach (Timing timing in new[] { Timing.Automatic, Timing.Frames }) {
                room.Simulation.Timing = timing;
                room.Play(1);
                events = 0;
                Check.Near(Check.Garbage(play), 0, 0, "the bytes allocated");
                Check.That(events > 0 && room.Streams.Millilitres > 1 && room.Puddles.Millilitres > 1, "it was busy");
            }
        }
    }

    static string Crowd(IJobSystem jobs) {
        using (var room = new Room(jobs)) {
            for (int i = 0; i < 600; ++i) {
                var options = new VesselOptions { Model = { Resolution = 32 }, Beverage = Room.Water, Fill = 0.9f };
                new HostedVessel(new Thing(Space.Place(i, 1, i * 1e-3f)), room.Tumbler, options, null).Join(room.Simulation);
            }
            string note = "";
            for (int frame = 0; frame < 3; ++frame) {
                try {
                    room.Play(1);
                } catch (NotSupportedException) {
                    note = " thrown";
                }
            }
            Simulation simulation = room.Simulation;
            Native.Save(simulation.Context, simulation.World, null, 0, out uint count).Check();
            var bytes = new byte[count];
            Native.Save(simulation.Context, simulation.World, bytes, count, out count).Check();
            return Convert.ToBase64String(bytes) + note;
        }
    }
}
