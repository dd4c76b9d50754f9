package org.shaderules.source;

import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A struct or an interface block, which is its own type. Its children are fields in WGSL, and {@link Declare}s of them in GLSL. */
public final class Struct extends Declaration implements Type {
    /** What a struct is used as. */
    public enum Form {
        STRUCT,
        BLOCK,
        /** A GLSL {@code buffer_reference} block, whose values are addresses. */
        REFERENCE
    }

    private final Form form;

    @Nullable
    Boolean opaque;

    public Struct(String name, Form form) {
        super(name);
        this.form = form;
    }

    public Form form() {
        return form;
    }

    /** The declaration of a GLSL interface block, which holds its qualifiers; null for any other struct. */
    public @Nullable Declare declare() {
        return form != Form.STRUCT && parent != null && parent.parent instanceof Declare declare ? declare : null;
    }

    @Override
    public List<Attribute> attributes() {
        Declare declare = declare();
        return declare == null ? super.attributes() : declare.attributes();
    }

    public List<Field> fields() {
        List<Field> fields = new FastList<>();
        for (SourceNode child = firstChild; child != null; child = child.nextSibling) {
            if (child instanceof Field field) {
                fields.add(field);
            } else {
                fields.addAll(child.children(Field.class));
            }
        }
        return fields;
    }

    public @Nullable Field field(String wanted) {
        for (SourceNode child = firstChild; child != null; child = child.nextSibling) {
            if (child instanceof Field field && field.name.equals(wanted)) {
                return field;
            }
            for (SourceNode part = child.lastChild; part instanceof Field field; part = part.previousSibling) {
                if (field.name.equals(wanted)) {
                    return field;
                }
            }
        }
        return null;
    }

    /** Only the results of WGSL's {@code frexp} and {@code modf} can be. */
    @Override
    public boolean isAbstract() {
        return firstChild instanceof Field field && field.type().scalar() == Scalar.ABSTRACT_FLOAT;
    }

    @Override
    public boolean opaque() {
        if (opaque == null) {
            opaque = form == Form.BLOCK
                    || (form == Form.STRUCT
                            && fields().stream().anyMatch(field -> field.type().opaque()));
        }
        return opaque;
    }

    @Override
    @Internal
    public boolean holdsLines() {
        return true;
    }

    @Override
    protected SourceNode blank() {
        return new Struct(name, form);
    }
}
