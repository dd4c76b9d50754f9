package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A variable or a constant. Its children are its attributes, type name, array sizes and initialiser, as far as it has them. */
public class Variable extends Declaration {
    /** What may be done with a variable. */
    public enum Kind {
        VAR,
        /** Set once at run time: WGSL's {@code let} and parameters, GLSL's {@code const} of a value that is not constant. */
        LET,
        CONST,
        /** Fixed when the pipeline is made: an {@code override}, a specialisation constant or what depends on one. */
        OVERRIDE
    }

    private Kind kind;
    private final Space space;
    private Type type;
    int ordinal;

    /** One that is never added to a parent is the language's own, as {@code gl_Position} is. */
    public Variable(String name, Kind kind, Space space, Type type) {
        super(name);
        this.kind = kind;
        this.space = space;
        this.type = type;
    }

    public final Kind kind() {
        return kind;
    }

    @Internal
    public final void setKind(Kind kind) {
        this.kind = kind;
    }

    public final Space space() {
        return space;
    }

    public final Type type() {
        return type;
    }

    @Internal
    public final void setType(Type type) {
        this.type = type;
    }

    public final @Nullable Expression initializer() {
        return lastChild instanceof Expression value ? value : null;
    }

    /** Its type as written, which in GLSL it may share with other variables. */
    public final @Nullable TypeName typeName() {
        TypeName own = child(TypeName.class);
        return own == null && parent instanceof Declare declare ? declare.typeName() : own;
    }

    /** The statement that declares it. */
    public final @Nullable Declare declare() {
        return parent instanceof Declare declare ? declare : null;
    }

    @Override
    public final List<Attribute> attributes() {
        List<Attribute> all = super.attributes();
        if (parent instanceof Declare declare) {
            all.addAll(0, declare.attributes());
        }
        return all;
    }

    /** Its precision, written or by default, where precision matters. */
    public final @Nullable String precision() {
        return builtIn() ? null : Attribute.precision(this, type, this);
    }

    /** Its stated location, or -1. */
    public final int location() {
        Attribute location = attribute("location");
        return location == null ? -1 : location.number();
    }

    /** Its stated binding, or -1. A GLSL block with no instance name has no variable: match its {@code Attribute}. */
    public final int binding() {
        Attribute binding = attribute("binding");
        return binding == null ? -1 : binding.number();
    }

    /** The descriptor set or group of a variable that states a binding; otherwise -1. */
    public final int descriptorSet() {
        Attribute binding = attribute("binding");
        return binding == null ? -1 : binding.descriptorSet();
    }

    public final boolean builtIn() {
        return parent == null && foreign();
    }

    /** Whether it is declared at module scope, or by the language. */
    public final boolean global() {
        return space != Space.FUNCTION && function == null;
    }

    /** Whether its value can change while the shader runs. */
    public final boolean mutable() {
        return kind == Kind.VAR && !space.readOnly();
    }

    @Override
    protected SourceNode blank() {
        return new Variable(name, kind, space, type);
    }
}
