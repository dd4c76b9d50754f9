package org.shaderules.source;

/** A part of a composite: an element, a member or some components. In WGSL the base may be a pointer to one. */
public abstract class Access extends Expression {
    public final Expression base() {
        return operand(firstChild);
    }
}
