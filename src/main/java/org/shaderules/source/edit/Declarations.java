package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Declare;
import org.shaderules.source.Effect;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Extensions;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Invocation;
import org.shaderules.source.Loop;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.Switch;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.Word;

/** Erases declarations, and changes their qualifiers and attributes. */
final class Declarations {
    /** The items of a layout that take no value. */
    private static final String LAYOUT_FLAGS = "std\\d+|scalar|packed|(row|column)_major|push_constant|buffer_reference"
            + "|early_fragment_tests|post_depth_coverage|depth_\\w+|origin_upper_left|pixel_center_integer|r[gba]*\\d\\w*"
            + "|points|lines\\w*|line_strip|triangle\\w+|quads|isolines|\\w+_spacing|c?cw|point_mode";

    private final Workshop shop;
    private final Headers headers;
    private final Globals globals;

    Declarations(Workshop shop, Headers headers, Globals globals) {
        this.shop = shop;
        this.headers = headers;
        this.globals = globals;
    }

    void erase(SourceNode node) {
        if (node instanceof Function function) {
            globals.erase(function);
        } else if (node instanceof Variable variable
                && variable.parent() instanceof Declare declare
                && declare.variables().size() == 1) {
            erase(declare);
        } else if (node instanceof Arm arm
                && arm.parent() instanceof If chain
                && chain.arms().size() == 1) {
            Block otherwise = chain.otherwise();
            shop.changes.replace(
                    chain,
                    otherwise == null
                            ? new Empty()
                            : Workshop.block(otherwise.statements().stream()
                                    .map(shop::take)
                                    .toList()));
        } else if (node instanceof Block body && body.block() == null && !(body.parent() instanceof If)) {
            body.statements().forEach(shop::take);
        } else if (node instanceof Expression
                && !(node.parent() instanceof Variable || node.parent() instanceof Invocation)) {
            throw new IllegalArgumentException("an operand cannot be erased; replace it, or erase its statement");
        } else {
            shop.take(node);
        }
    }

    /** The node that holds a declaration's attributes. A GLSL variable is first given a declaration of its own. */
    SourceNode holder(SourceNode node) {
        if (node instanceof If chain) {
            return chain.firstArm();
        }
        if (node instanceof Struct block && block.declare() != null) {
            return Objects.requireNonNull(block.declare());
        }
        if (shop.wgsl || !(node instanceof Variable variable) || !(variable.parent() instanceof Declare declare)) {
            return node;
        }
        if (declare.variables().size() > 1) {
            headers.free(declare);
            headers.split(declare);
        }
        return Workshop.parentOf(variable);
    }

    void setAttribute(SourceNode node, String name, List<Expression> values) {
        if (node instanceof Variable variable && variable.builtIn()) {
            throw new IllegalArgumentException(variable.name() + " has no declaration here; write one with addGlobal");
        }
        SourceNode holder = holder(node);
        Attribute attribute = holder.attribute(name);
        if (attribute == null) {
            boolean control = holder instanceof Loop || holder instanceof Arm || holder instanceof Switch;
            Attribute.Form form = shop.wgsl
                    ? Attribute.Form.AT
                    : control ? Attribute.Form.BRACKETS : values.isEmpty() ? formOfFlag(name) : Attribute.Form.LAYOUT;
            attribute = shop.changes.insert(holder, new Attribute(form, name), successor(holder, form, name));
        }
        List<Expression> old = attribute.arguments();
        for (int i = 0; i < Math.max(old.size(), values.size()); i++) {
            if (i >= values.size()) {
                shop.take(old.get(i));
            } else if (i < old.size()) {
                shop.changes.replace(old.get(i), values.get(i));
            } else {
                shop.changes.insert(attribute, values.get(i), null);
            }
        }
    }

    private Attribute.Form formOfFlag(String name) {
        if (name.matches(LAYOUT_FLAGS)) {
            return Attribute.Form.LAYOUT;
        }
        if (!shop.language.reserved(name) && !isFromExtension(name)) {
            throw new IllegalArgumentException("GLSL has no qualifier " + name);
        }
        return Attribute.Form.KEYWORD;
    }

    /** Whether it ends in a vendor's capitals, as {@code nonuniformEXT} does. */
    static boolean isFromExtension(String name) {
        return name.matches(".+[A-Z]{2}");
    }

    /** Old versions of GLSL want a layout first, then interpolation, then storage, and precision last. */
    private static @Nullable SourceNode successor(SourceNode holder, Attribute.Form form, String name) {
        boolean last = new Attribute(form, name).precision();
        SourceNode next = holder.firstChild();
        while (next instanceof Attribute attribute && (last || attribute.form() != Attribute.Form.KEYWORD)) {
            next = next.nextSibling();
        }
        return next;
    }

    void rename(Attribute old, String name) {
        Attribute renamed = new Attribute(old.form(), name);
        shop.changes.replace(old, renamed);
        old.arguments().forEach(argument -> shop.changes.insert(renamed, shop.take(argument), null));
    }

    BuiltinCall rename(BuiltinCall old, String name) {
        return shop.rework(old, () -> {
            BuiltinCall renamed = new BuiltinCall(Builtin.unknown(name));
            old.children(SourceNode.class).forEach(argument -> renamed.add(shop.take(argument)));
            return shop.typed(renamed);
        });
    }

    void setExtension(String name, boolean wanted) {
        if (!name.matches("\\w+")) {
            throw new IllegalArgumentException("'" + name + "' is not the name of an extension");
        }
        if (!shop.wgsl) {
            shop.changes.setExtension(name, wanted);
        } else if (!wanted) {
            for (Word word : Extensions.mentions(shop.shader, name)) {
                SourceNode line = Workshop.parentOf(word);
                shop.take(line.children(Word.class).size() == 1 ? line : word);
            }
        } else if (!shop.shader.hasExtension(name)) {
            Verbatim line = new Verbatim("enable", Effect.NONE);
            line.add(new Word(name));
            shop.changes.insert(shop.shader, line, shop.shader.firstChild());
        }
        shop.changes.changed(shop.shader);
    }
}
