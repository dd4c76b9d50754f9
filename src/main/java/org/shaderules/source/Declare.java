package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A statement that declares variables. In GLSL its children are qualifiers, a type name and any number of variables; in
 * WGSL it has one variable, which holds its own attributes and type name.
 */
public final class Declare extends Statement {
    public List<Variable> variables() {
        return children(Variable.class);
    }

    /** Its first variable; null where it only defines a struct or a block. */
    public @Nullable Variable variable() {
        return child(Variable.class);
    }

    public @Nullable TypeName typeName() {
        return child(TypeName.class);
    }

    @Override
    protected SourceNode blank() {
        return new Declare();
    }
}
