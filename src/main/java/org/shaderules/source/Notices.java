package org.shaderules.source;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Size;

/** Works out which facts an edit affects, and tells the rules. */
final class Notices {
    /** How many expressions around an edit are told of it. Rules look down no further, and a long sum stays linear. */
    private static final int REACH = 16;

    private final Shader shader;
    private final MutableMap<Function, Size> sizes = new UnifiedMap<>();
    final List<Consumer<SourceNode>> watchers = new FastList<>();
    private @Nullable EditListener listener;
    private boolean wantsSizes;

    Notices(Shader shader) {
        this.shader = shader;
    }

    void begin(EditListener rules) {
        listener = rules;
        wantsSizes = rules.wants(Size.class);
        for (SourceNode node = shader; node != null; node = node.following(shader)) {
            announce(node, rules);
        }
    }

    private void announce(SourceNode node, EditListener rules) {
        rules.added(node);
        if (node instanceof Prototype prototype && !prototype.named().attached()) {
            rules.added(prototype.named());
        } else if (wantsSizes && node instanceof Function function) {
            rules.added(sizes.getIfAbsentPut(function, () -> new Size(function, function::nodeCount)));
        }
    }

    void entered(SourceNode node) {
        if (listener != null) {
            announce(node, listener);
            usesChanged(node, 1);
        }
    }

    void left(SourceNode node) {
        if (listener != null) {
            listener.removed(node);
            if (wantsSizes && node instanceof Function function) {
                listener.removed(Objects.requireNonNull(sizes.get(function)));
            }
            usesChanged(node, 0);
        }
    }

    /** A declaration joins with all its uses, so it is reported only when their number passes between none, one and more. */
    private void usesChanged(SourceNode use, int gained) {
        Declaration used = Upkeep.used(use);
        if (used != null && used.uses - gained <= 1) {
            changed(used);
        }
    }

    void changed(SourceNode node) {
        if (listener != null) {
            listener.changed(node);
        }
    }

    /** What rules can see of the function around a node; it too is reported only when that differs. */
    int before(SourceNode parent) {
        return parent.function != null && parent.function.returnsEarly() ? 1 : 0;
    }

    void after(
            SourceNode parent, SourceNode child, @Nullable SourceNode previous, @Nullable SourceNode next, int before) {
        if (shader.hasLongChains) {
            LongChains.forget(parent, child);
        }
        tellWatchers(parent);
        if (listener == null) {
            return;
        }
        if (parent instanceof Block) {
            changedIfThere(previous);
            changedIfThere(next);
        } else if (parent instanceof Declare declare && !(child instanceof Variable)) {
            declare.variables().forEach(this::changed);
        }
        SourceNode around = parent;
        for (int i = 0; i < REACH && around != null && !(around instanceof Shader); i++) {
            listener.changed(around);
            around = around instanceof Block
                            || around instanceof Function
                            || around.parent instanceof Block
                            || around.parent instanceof Function
                    ? null
                    : around.parent;
        }
        Function function = parent.function;
        if (function != null && before(parent) != before) {
            listener.changed(function);
        }
        if (function != null && wantsSizes) {
            listener.changed(Objects.requireNonNull(sizes.get(function)));
        }
    }

    void tellWatchers(SourceNode edited) {
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).accept(edited);
        }
    }

    private void changedIfThere(@Nullable SourceNode node) {
        if (node != null) {
            changed(node);
        }
    }
}
