package org.shaderules.ir;

/** The engine's view of the global {@code edit}. One editor serves one module in one session. */
public interface Editor {
    Dialect dialect();

    /** Reports each wanted node as added, in a fixed order, and from then on every edit. */
    void begin(EditListener listener);

    /** No rule can fire: finishes the edits that were put off. If that reports anything, the rules run again. */
    void settle();

    /** Reports what is cheap to find near the latest edits. If there was anything, settling can wait another round. */
    default boolean followUp() {
        return false;
    }

    /** Throws a {@link Fault} if a function that was edited has broken types, scope, dominance or structure. */
    void verify();

    /** Throws a {@link Fault} if the shader as read is malformed in a way that its reader, to stay fast, lets pass. */
    void examine();
}
