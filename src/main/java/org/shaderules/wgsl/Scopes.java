package org.shaderules.wgsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Declaration;
import org.shaderules.source.Scope;

/** The declarations that are in scope where the parser is. */
final class Scopes {
    private record Hiding(String name, @Nullable Declaration hidden) {}

    // This map stays quick when names are chosen to collide.
    private final Map<String, Declaration> visible = new HashMap<>(128);
    private final List<Hiding> declared = new FastList<>();
    private final @Nullable Scope outer;

    /** The outer scope is the shader around a piece of text that a rule wrote. */
    Scopes(@Nullable Scope outer) {
        this.outer = outer;
    }

    @Nullable
    Declaration find(String name) {
        Declaration found = visible.get(name);
        return found == null && outer != null ? outer.find(name) : found;
    }

    void declare(Declaration declaration) {
        declared.add(new Hiding(declaration.name(), visible.put(declaration.name(), declaration)));
    }

    /** Opens a scope, and gives what {@link #close} needs. */
    int open() {
        return declared.size();
    }

    void close(int opened) {
        while (declared.size() > opened) {
            Hiding last = declared.remove(declared.size() - 1);
            if (last.hidden == null) {
                visible.remove(last.name);
            } else {
                visible.put(last.name, last.hidden);
            }
        }
    }
}
