package org.shaderules.source;

import java.util.List;
import java.util.Objects;

/** Where declarations can be seen. */
public final class Scopes {
    private Scopes() {}

    /** What a statement or a module-scope line brings into scope. */
    public static List<Declaration> declaredBy(SourceNode line) {
        if (line instanceof Declaration declaration) {
            return List.of(declaration);
        }
        if (line instanceof Prototype prototype) {
            return List.of(prototype.named());
        }
        if (line instanceof DeclaredCondition condition) {
            return declaredBy(condition.declare());
        }
        if (!(line instanceof Declare declare)) {
            return List.of();
        }
        List<Declaration> declared = declare.children(Declaration.class);
        TypeName type = declare.typeName();
        Struct struct = type == null ? null : type.definition();
        if (struct != null) {
            if (declared.isEmpty() && struct.form() == Struct.Form.BLOCK) {
                declared.addAll(struct.fields());
            }
            declared.add(0, struct);
        }
        return declared;
    }

    /**
     * The node at whose end a local goes out of scope. A function's body shares the scope of its parameters; in GLSL a loop's
     * body shares that of its header, and the cases of a switch share one.
     */
    public static SourceNode scopeOf(Declaration local, boolean wgsl) {
        SourceNode scope = Objects.requireNonNull(local.parent());
        while (!(scope instanceof Block
                || scope instanceof Loop
                || scope instanceof Function
                || scope instanceof Shader)) {
            scope = Objects.requireNonNull(scope.parent());
        }
        SourceNode owner = scope.parent();
        if (scope instanceof Block
                && (owner instanceof Function
                        || (!wgsl && owner instanceof Loop loop && loop.form() != Loop.Form.DO))) {
            return owner;
        }
        return !wgsl && owner instanceof Case ? Objects.requireNonNull(owner.parent()) : scope;
    }
}
