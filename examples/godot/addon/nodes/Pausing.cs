using Godot;

namespace Ambient.Components {

/// <summary>
/// A paused tree still emits ProcessFrame, on which the nodes join and draw. A process mode of Always would serve too, but
/// their children would inherit it.
/// </summary>
static class Pausing {
    /// <summary>Whether a pause, and nothing else, keeps the node's _Process from running.</summary>
    public static bool Holds(Node node) {
        if (!node.IsInsideTree() || !node.GetTree().Paused || !node.IsProcessing()) return false;
        while (node != null && node.ProcessMode == Node.ProcessModeEnum.Inherit) node = node.GetParent();
        return node == null || node.ProcessMode == Node.ProcessModeEnum.Pausable;
    }
}

}
