package org.shaderules.source;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Origin;
import org.shaderules.ir.Routine;

/**
 * A function. Its children are attributes, parameters, the name of its result type and its body, in the order in which they
 * are written. A GLSL function that is never defined has none, and is in the shader only through its prototypes.
 */
public final class Function extends Declaration implements Routine {
    private Type returnType;
    private @Nullable String stage;
    private boolean exported;
    final List<Prototype> prototypes = new FastList<>(0);
    int returns;
    int size;
    int variables;

    public Function(String name, Type returnType) {
        super(name);
        this.returnType = returnType;
    }

    public Type returnType() {
        return returnType;
    }

    public void setReturnType(Type type) {
        returnType = type;
    }

    /** Makes it an entry point of a stage such as {@code vertex}, {@code fragment} or {@code compute}; empty if not known. */
    public void markEntryPoint(String stage) {
        this.stage = stage;
    }

    /** Notes that something other than a call may run it, as with a GLSL subroutine. */
    public void markExported() {
        exported = true;
    }

    /** The stage that it is an entry point of. */
    public @Nullable String stage() {
        return stage;
    }

    private SourceNode header() {
        return firstChild != null || prototypes.isEmpty() ? this : prototypes.get(0);
    }

    public List<Parameter> parameters() {
        return header().children(Parameter.class);
    }

    /** The parameter at a position from 0; null past the last. */
    public @Nullable Parameter parameter(int position) {
        SourceNode node = header().child(Parameter.class);
        for (int i = 0; i < position && node != null; i++) {
            node = node.nextSibling;
        }
        return node instanceof Parameter parameter ? parameter : null;
    }

    /** Null for a WGSL function with no result. */
    public @Nullable TypeName returnTypeName() {
        return header().child(TypeName.class);
    }

    public @Nullable Block body() {
        return lastChild instanceof Block block ? block : null;
    }

    public List<Prototype> prototypes() {
        return List.copyOf(prototypes);
    }

    public int returnCount() {
        return returns;
    }

    @Override
    public boolean hasBody() {
        return body() != null;
    }

    @Override
    public boolean entryPoint() {
        return stage != null;
    }

    @Override
    public boolean visibleOutside() {
        return entryPoint() || exported || shader().library();
    }

    @Override
    public boolean noInline() {
        return false;
    }

    @Override
    public boolean returnsEarly() {
        Block body = body();
        return returns > 1 || (returns == 1 && body != null && !(body.last() instanceof Return));
    }

    @Override
    public Origin origin() {
        return header() == this ? super.origin() : header().origin();
    }

    @Override
    protected SourceNode blank() {
        return new Function(name, returnType);
    }
}
