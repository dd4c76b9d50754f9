package org.shaderules.source;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;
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
    /** The calls in it; null once one has left. */
    @Nullable
    List<Call> calls;

    int size;
    int variables;
    /** The names of its locals, with some that are gone; null until they are asked for. */
    private @Nullable Set<String> localNames;

    @Nullable
    Footprint footprint;

    int footprintEpoch;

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
    @Override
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

    /** The calls in it, in a new list. */
    List<Call> calls() {
        if (!attached()) {
            return all(Call.class);
        }
        if (calls == null) {
            calls = all(Call.class);
        }
        return new FastList<>(calls);
    }

    /** Whether exactly one call names it. */
    public boolean calledOnce() {
        return uses == 1;
    }

    public boolean called() {
        return uses > 0;
    }

    /** Statements and expressions in it. Rules read this from {@code Size}, which is kept up to date. */
    @Internal
    public int nodeCount() {
        return size;
    }

    /** The precision of its result, where precision matters. */
    public @Nullable String precision() {
        return Attribute.precision(header(), returnType, header());
    }

    /** Whether a variable can hold its result. */
    public boolean resultStorable() {
        return returnType == Scalar.VOID || shader().canStore(returnType);
    }

    /** False if it surely declares nothing of this name. */
    public boolean mayDeclare(String local) {
        if (localNames == null) {
            localNames = new HashSet<>();
            all(Declaration.class).forEach(this::noteLocal);
        }
        return localNames.contains(local);
    }

    void noteLocal(Declaration local) {
        if (localNames != null) {
            localNames.add(local.name);
        }
    }

    /** Its one expression, if returning that is all it does. */
    public @Nullable Expression formula() {
        Block body = body();
        return body != null && body.first() instanceof Return only && only == body.last() ? only.value() : null;
    }

    /** Whether WGSL's uniformity analysis is sure to pass with its returns turned into flags and guards. */
    public boolean uniformWithOneExit() {
        return shader().language().staysUniformWithOneExit(this);
    }

    /** Whether that analysis would pass if it returned its result and its outputs as one value. */
    public boolean uniformWithJoinedOutputs() {
        return shader().language().staysUniformWithJoinedOutputs(this);
    }

    /** Whether a return lies inside a loop or a switch. */
    public boolean returnsFromLoop() {
        return all(Return.class).stream().anyMatch(exit -> exit.breakTarget() != null);
    }

    /** What a call to it may read and write. */
    @Internal
    public Footprint footprint() {
        return Footprint.ofCallee(this);
    }

    /** Whether it, or something that it calls, depends on which invocations run it, as a derivative does. */
    public boolean convergent() {
        return footprint().convergent();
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
        return has("noinline") || prototypes.stream().anyMatch(prototype -> prototype.has("noinline"));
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
