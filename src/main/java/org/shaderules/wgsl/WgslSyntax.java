package org.shaderules.wgsl;

import java.util.List;
import java.util.Locale;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.Alias;
import org.shaderules.source.Attribute;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Invocation;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.text.Pen;
import org.shaderules.source.text.Syntax;

/** How WGSL writes declarations, and where it wants parentheses. */
public final class WgslSyntax implements Syntax {
    @Override
    public void write(SourceNode node, Pen pen) {
        switch (node) {
            case TypeName typeName -> typeName(typeName, pen);
            case Variable variable -> variable(variable, pen);
            case Declare declare -> pen.nodes(declare.variables());
            case Attribute attribute -> attribute(attribute, pen);
            case Function function -> function(function, pen);
            case Struct struct ->
                pen.text("struct ").text(struct.printedName()).text(" ").fields(struct);
            case Alias alias ->
                pen.text("alias ").text(alias.printedName()).text(" = ").node(alias.typeName());
            case Verbatim verbatim -> {
                boolean call = verbatim.words().equals("diagnostic");
                pen.text(verbatim.words())
                        .text(call ? "(" : " ")
                        .nodes(node.children(SourceNode.class))
                        .text(call ? ")" : "");
            }
            default -> throw new IllegalArgumentException("WGSL has no " + node);
        }
    }

    @Override
    public void attributes(List<Attribute> attributes, Pen pen) {
        for (Attribute attribute : attributes) {
            if (attribute.form() != Attribute.Form.KEYWORD) {
                pen.node(attribute).text(" ");
            }
        }
    }

    private static void attribute(Attribute attribute, Pen pen) {
        pen.text(attribute.form() == Attribute.Form.KEYWORD ? "" : "@").text(attribute.name());
        if (attribute.firstChild() != null) {
            pen.text("(").nodes(attribute.arguments()).text(")");
        }
    }

    private void typeName(TypeName typeName, Pen pen) {
        attributes(typeName.attributes(), pen);
        Declaration named = typeName.named();
        pen.text(named == null ? typeName.name() : named.printedName());
        List<SourceNode> arguments = new FastList<>();
        for (SourceNode child = typeName.firstChild(); child != null; child = child.nextSibling()) {
            if (!(child instanceof Attribute)) {
                arguments.add(child);
            }
        }
        template(arguments, pen);
    }

    private static void template(List<? extends SourceNode> arguments, Pen pen) {
        for (int i = 0; i < arguments.size(); i++) {
            // A bare `>>` would close the list.
            boolean enclosed = arguments.get(i) instanceof Binary size && size.precedence() < Operator.ADD.precedence();
            pen.text(i == 0 ? "<" : ", ")
                    .text(enclosed ? "(" : "")
                    .node(arguments.get(i))
                    .text(enclosed ? ")" : "");
        }
        pen.text(arguments.isEmpty() ? "" : ">");
    }

    private void variable(Variable variable, Pen pen) {
        List<Attribute> attributes = variable.attributes();
        attributes(attributes, pen);
        if (!(variable instanceof Parameter || variable instanceof Field)) {
            pen.text(variable.kind().name().toLowerCase(Locale.ROOT));
            attributes.removeIf(attribute -> attribute.form() != Attribute.Form.KEYWORD);
            template(attributes, pen);
            pen.text(" ");
        }
        pen.text(variable.printedName());
        TypeName typeName = variable.typeName();
        if (typeName != null) {
            pen.text(": ").node(typeName);
        }
        Expression value = variable.initializer();
        if (value != null) {
            pen.text(" = ").node(value);
        }
    }

    private static void function(Function function, Pen pen) {
        List<Attribute> attributes = function.attributes();
        for (int i = 0; i < attributes.size(); i++) {
            pen.text(i == 0 ? "" : " ").node(attributes.get(i));
        }
        if (!attributes.isEmpty()) {
            pen.newLine();
        }
        pen.text("fn ")
                .text(function.printedName())
                .text("(")
                .nodes(function.parameters())
                .text(")");
        TypeName result = function.returnTypeName();
        if (result != null) {
            pen.text(" -> ").node(result);
        }
        Block body = function.body();
        if (body != null) {
            pen.text(" ").node(body);
        }
    }

    @Override
    public boolean needsParentheses(Expression operand, Expression parent) {
        if (!(operand instanceof Binary inner)) {
            return false;
        }
        if (parent instanceof Invocation) {
            return pairsWithAnotherArgument(inner);
        }
        return parent instanceof Binary outer && !mayHold(outer.operator(), inner.operator());
    }

    /** Whether WGSL's grammar lets one operator stand bare inside another that C would bind less tightly. */
    private static boolean mayHold(Operator outer, Operator inner) {
        boolean arithmetic = inner.precedence() >= Operator.ADD.precedence();
        boolean shift = inner.precedence() == Operator.SHIFT_LEFT.precedence();
        return switch (outer) {
            case BIT_AND, BIT_OR, BIT_XOR -> inner == outer;
            case SHIFT_LEFT, SHIFT_RIGHT -> false;
            case AND, OR -> inner == outer || inner.comparison() || shift || arithmetic;
            // In `a < b >> c` the two would be read as a template list.
            case LESS -> inner == Operator.SHIFT_LEFT || arithmetic;
            default -> shift || arithmetic;
        };
    }

    /** {@code f(a < b, c > d)} would be read as holding the template list {@code <b, c>}. */
    private static boolean pairsWithAnotherArgument(Binary argument) {
        boolean opens = opens(argument);
        for (SourceNode later = argument.nextSibling(); opens && later != null; later = later.nextSibling()) {
            if (closes(later)) {
                return true;
            }
        }
        boolean closes = closes(argument);
        for (SourceNode earlier = argument.previousSibling();
                closes && earlier != null;
                earlier = earlier.previousSibling()) {
            if (opens(earlier)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a bare {@code <} stands after the last {@code &&} or {@code ||} of an argument. */
    private static boolean opens(SourceNode argument) {
        SourceNode last = argument instanceof Binary lazy && lazy.operator().lazy() ? lazy.right() : argument;
        return last instanceof Binary binary && binary.operator() == Operator.LESS && !binary.parenthesized();
    }

    /** Whether a bare {@code >} stands before the first {@code &&} or {@code ||} of an argument. */
    private static boolean closes(SourceNode argument) {
        SourceNode first = argument;
        while (first instanceof Binary lazy && lazy.operator().lazy()) {
            first = lazy.left();
        }
        return first instanceof Binary binary
                && !binary.parenthesized()
                && (binary.operator().symbol().startsWith(">")
                        || (binary.operator().comparison() && (closes(binary.left()) || closes(binary.right()))));
    }
}
