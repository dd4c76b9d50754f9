package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** {@code base.name}: a field of a struct, or a swizzle. */
public final class Member extends Access implements Named {
    private final String written;
    private @Nullable Field field;

    public Member(@Nullable Expression base, String name) {
        written = name;
        add(base);
    }

    @Internal
    public void resolve(Field target) {
        field = target;
        setType(target.type());
    }

    public String name() {
        return field == null ? written : field.name();
    }

    /** Null for a swizzle, and where the base's type is unknown. */
    public @Nullable Field field() {
        return field;
    }

    public boolean swizzle() {
        Type type = base().type();
        return (type instanceof PointerType pointer ? pointer.pointee() : type).scalar() != null;
    }

    @Override
    @Internal
    public @Nullable Declaration named() {
        return field;
    }

    @Override
    @Internal
    public int nameToken() {
        return lastToken;
    }

    @Override
    protected SourceNode blank() {
        Member copy = new Member(null, written);
        copy.field = field;
        return copy;
    }
}
