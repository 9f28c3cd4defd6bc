using Ambient.Hosting;
using Godot;

namespace Ambient.Components {

/// <summary>A node that is in the shared world while it is in the tree.</summary>
public abstract partial class LiquidPart : Node3D {
    Member member;
    bool hasEntered;

    protected LiquidPart() {
        NativeLoader.Install();
    }

    /// <summary>It is made from the node's properties when it is first needed.</summary>
    protected Member Member => member ?? (member = MakeMember());

    /// <summary>While it is false, the part waits outside the world.</summary>
    protected virtual bool CanJoin => true;

    protected abstract Member MakeMember();

    /// <summary>Called in each frame once it has a member, until it returns false in the world.</summary>
    protected virtual bool Follow() => false;

    public override void _EnterTree() {
        hasEntered = false;
        SetProcess(true);
        GetTree().ProcessFrame += AttendInPause;
    }

    public override void _Process(double delta) => Attend();

    public override void _ExitTree() {
        GetTree().ProcessFrame -= AttendInPause;
        if (member != null) SharedWorld.Exit(member);
    }

    /// <summary>It joins again in the first frame in which it can.</summary>
    protected void Withdraw() {
        if (!hasEntered) return;
        SharedWorld.Exit(member);
        hasEntered = false;
        SetProcess(true);
    }

    void AttendInPause() {
        if (Pausing.Holds(this)) Attend();
    }

    // By the first frame the scene's own world is open, and the root is free to take one if there is none.
    void Attend() {
        if (!hasEntered && CanJoin) {
            // A refusal is then reported once, and not in every frame.
            SetProcess(false);
            LiquidWorld.Shared(GetTree());
            SharedWorld.Enter(Member);
            hasEntered = true;
            SetProcess(true);
        }
        if (!Follow() && hasEntered) SetProcess(false);
    }
}

}
