// Stand-ins for Godot's tree, with its order of events: parents enter first, and children get ready and exit first.
using System.Collections.Generic;
using System.Linq;

namespace Godot {

public class Node : GodotObject {
    public enum ProcessModeEnum { Inherit, Pausable, WhenPaused, Always, Disabled }

    readonly List<Node> children = new List<Node>();
    Node parent;
    bool isReady, isBusy, isProcessing = true;

    internal SceneTree Tree;

    public StringName Name { get; set; } = "Node";
    public ProcessModeEnum ProcessMode { get; set; }
    public int ProcessPriority { get; set; }
    public int ProcessPhysicsPriority { get; set; }

    public virtual void _EnterTree() {}
    public virtual void _Ready() {}
    public virtual void _ExitTree() {}
    public virtual void _Process(double delta) {}
    public virtual void _PhysicsProcess(double delta) {}

    public void SetProcess(bool enable) => isProcessing = enable;
    public bool IsProcessing() => isProcessing;
    public bool IsInsideTree() => Live(Tree) != null;
    public SceneTree GetTree() => Live(Tree);
    public Node GetParent() => Live(parent);
    public int GetChildCount(bool includeInternal = false) => children.Count;
    public Node GetChild(int idx, bool includeInternal = false) => children[idx];
    public Node GetNodeOrNull(string path) => children.Find(child => child.Name.ToString() == path);
    public bool IsAncestorOf(Node node) => Live(node).parent != null && (node.parent == this || IsAncestorOf(node.parent));

    public void Free() {
        GetParent()?.RemoveChild(this);
        foreach (Node node in All()) node.IsFreed = true;
    }

    public void AddChild(Node node) {
        Check.That(!isBusy && node.parent == null, "a parent that isn't setting up its children takes an orphan");
        node.parent = this;
        children.Add(node);
        if (Tree == null) return;
        isBusy = true;
        node.Enter(Tree);
        if (isReady) node.GetReady();
        isBusy = false;
    }

    public void RemoveChild(Node node) {
        node.Exit();
        children.Remove(node);
        node.parent = null;
    }

    internal ProcessModeEnum Mode => ProcessMode != ProcessModeEnum.Inherit ? ProcessMode : parent?.Mode ?? ProcessModeEnum.Pausable;
    internal IEnumerable<Node> All() => new[] { this }.Concat(children.SelectMany(child => child.All()));

    internal void Enter(SceneTree tree) {
        if (Tree != null) return;
        Tree = tree;
        _EnterTree();
        foreach (Node child in children.ToArray()) child.Enter(tree);
    }

    internal void GetReady() {
        isBusy = true;
        foreach (Node child in children) child.GetReady();
        isBusy = false;
        bool isFirst = !isReady;
        isReady = true;
        if (isFirst) _Ready();
    }

    internal void Exit() {
        for (int i = children.Count - 1; i >= 0; --i) children[i].Exit();
        if (Tree != null) _ExitTree();
        Tree = null;
    }
}

public class Window : Node {}

public class SceneTree : GodotObject, System.IDisposable {
    internal bool IsTicking;

    internal SceneTree(params Node[] scene) {
        foreach (Node node in scene) Root.AddChild(node);
        Root.Enter(this);
        Root.GetReady();
    }

    public Window Root { get; } = new Window();
    public bool Paused { get; set; }
    public event System.Action ProcessFrame;

    internal bool HasListeners => ProcessFrame != null;

    public void Dispose() => Root.Exit();

    internal void Play(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            IsTicking = true;
            foreach (Node node in Root.All().Where(Runs).OrderBy(node => node.ProcessPhysicsPriority).ToArray()) node._PhysicsProcess(1.0 / 60);
            IsTicking = false;
            ProcessFrame?.Invoke();
            foreach (Node node in Root.All().Where(node => Runs(node) && node.IsProcessing()).OrderBy(node => node.ProcessPriority).ToArray()) node._Process(1.0 / 60);
        }
    }

    bool Runs(Node node) => node.Mode == Node.ProcessModeEnum.Always || node.Mode == (Paused ? Node.ProcessModeEnum.WhenPaused : Node.ProcessModeEnum.Pausable);
}

}
