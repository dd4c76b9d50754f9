package org.shaderules.ir;

import java.util.List;

/**
 * Hears what an editor does. Reports are cheap, may repeat and may name nodes that no rule wants; they reach the rules
 * together when the firing ends.
 */
public interface EditListener {
    /** Whether some rule can match a node of exactly this class. The answer never changes. */
    boolean wants(Class<? extends Node> type);

    /** Whether rules can match members of {@code family} only as one of {@code kinds}. False is always a safe answer. */
    default boolean wantsOnly(Class<? extends Node> family, List<Class<?>> kinds) {
        return false;
    }

    void added(Node node);

    /** Some property of the node now has another value. */
    void changed(Node node);

    void removed(Node node);
}
