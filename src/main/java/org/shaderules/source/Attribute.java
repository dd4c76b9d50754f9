package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A qualifier, an item of a GLSL {@code layout}, or an attribute. Its arguments are its children. */
public final class Attribute extends SourceNode {
    /** How an attribute is written. */
    public enum Form {
        /** {@code const}, {@code highp}, {@code out}. */
        KEYWORD,
        /** {@code binding = 0}, inside a {@code layout(..)} that belongs to the parent's tokens. */
        LAYOUT,
        /** {@code unroll}, inside {@code [[..]]} that belong to the parent's tokens. */
        BRACKETS,
        /** {@code @binding(0)}. */
        AT
    }

    private final Form form;
    private final String name;

    public Attribute(Form form, String name) {
        this.form = form;
        this.name = name;
    }

    static @Nullable String precision(SourceNode qualified, Type type, SourceNode place) {
        Language language = place.shader().language();
        if (!language.allows(Feature.PRECISION)) {
            return null;
        }
        for (Attribute attribute : qualified.attributes()) {
            if (attribute.precision()) {
                return attribute.name;
            }
        }
        return language.defaultPrecision(type, place);
    }

    /** Whether it is a precision qualifier. */
    public boolean precision() {
        return name.equals("highp") || name.equals("mediump") || name.equals("lowp");
    }

    public Form form() {
        return form;
    }

    public String name() {
        return name;
    }

    public List<Expression> arguments() {
        return children(Expression.class);
    }

    /** Its first argument. */
    public @Nullable Expression value() {
        return child(Expression.class);
    }

    /** Its first argument if that is a constant number, as in {@code binding = 2}; otherwise -1. */
    public int number() {
        Expression value = value();
        Number known = value == null ? null : value.constantValue();
        return known == null ? -1 : known.intValue();
    }

    /** Its first argument if that is a word, as in {@code @builtin(position)}; otherwise null. */
    public @Nullable String word() {
        return value() instanceof Word word ? word.text() : null;
    }

    /** The {@code set} or {@code @group} of the declaration that it stands on: 0 if that has none. */
    public int descriptorSet() {
        Attribute set = parent == null ? null : parent.attribute(form == Form.AT ? "group" : "set");
        return set == null ? 0 : set.number();
    }

    @Override
    protected SourceNode blank() {
        return new Attribute(form, name);
    }

    @Override
    public String toString() {
        return name;
    }
}
