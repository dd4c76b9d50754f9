package org.shaderules.glsl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArraySize;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Prototype;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.text.Pen;
import org.shaderules.source.text.Syntax;

/** Writes GLSL's declarations afresh. */
final class GlslSyntax implements Syntax {
    @Override
    public void write(SourceNode node, Pen pen) {
        switch (node) {
            case Declare declare -> {
                List<Variable> variables = declare.variables();
                qualifiedType(declare, declare.attributes(), pen);
                pen.text(variables.isEmpty() ? "" : " ").nodes(variables);
            }
            case Variable variable -> variable(variable, pen);
            case TypeName type -> typeName(type, pen);
            case Attribute attribute -> attribute(attribute, pen);
            case ArraySize size -> optional("", size.size(), pen.text("[")).text("]");
            case Struct struct -> {
                pen.text(struct.form() == Struct.Form.STRUCT ? "struct " : "").text(struct.printedName());
                pen.text(struct.printedName().isEmpty() ? "" : " ").fields(struct);
            }
            case Function function -> {
                header(function, function, pen);
                optional(" ", function.child(Block.class), pen);
            }
            case Prototype prototype -> header(prototype, prototype.named(), pen);
            default -> verbatim((Verbatim) node, pen);
        }
    }

    @Override
    public void attributes(List<Attribute> attributes, Pen pen) {
        groups(attributes, pen).text(attributes.isEmpty() ? "" : " ");
    }

    /** Neighbours of one form share their brackets. */
    private static Pen groups(List<Attribute> attributes, Pen pen) {
        for (int from = 0, to; from < attributes.size(); from = to) {
            Attribute.Form form = attributes.get(from).form();
            to = from + 1;
            while (form != Attribute.Form.KEYWORD
                    && to < attributes.size()
                    && attributes.get(to).form() == form) {
                to++;
            }
            boolean layout = form == Attribute.Form.LAYOUT;
            boolean brackets = form == Attribute.Form.BRACKETS;
            pen.text(from == 0 ? "" : " ").text(layout ? "layout(" : brackets ? "[[" : "");
            pen.nodes(attributes.subList(from, to)).text(layout ? ")" : brackets ? "]]" : "");
        }
        return pen;
    }

    private static void attribute(Attribute attribute, Pen pen) {
        pen.text(attribute.name());
        if (attribute.form() == Attribute.Form.LAYOUT) {
            optional(" = ", attribute.value(), pen);
        } else if (attribute.value() != null) {
            pen.text("(").nodes(attribute.arguments()).text(")");
        }
    }

    private void qualifiedType(SourceNode node, List<Attribute> qualifiers, Pen pen) {
        attributes(qualifiers, pen);
        optional("", node.child(TypeName.class), pen);
    }

    private void variable(Variable variable, Pen pen) {
        if (variable instanceof Parameter) {
            qualifiedType(variable, variable.attributes(), pen);
            pen.text(variable.printedName().isEmpty() ? "" : " ");
        }
        pen.text(variable.printedName());
        sizes(variable, pen);
        optional(" = ", variable.initializer(), pen);
    }

    private static void typeName(TypeName type, Pen pen) {
        Declaration named = type.named();
        Struct definition = type.definition();
        if (definition != null) {
            pen.node(definition);
        } else {
            pen.text(named == null ? type.name() : named.printedName());
            List<SourceNode> arguments = type.children(SourceNode.class);
            arguments.removeIf(ArraySize.class::isInstance);
            for (int i = 0; i < arguments.size(); i++) {
                boolean loose = arguments.get(i) instanceof Expression value
                        && value.precedence() <= Operator.GREATER.precedence();
                pen.text(i == 0 ? "<" : ", ")
                        .text(loose ? "(" : "")
                        .node(arguments.get(i))
                        .text(loose ? ")" : "");
            }
            pen.text(arguments.isEmpty() ? "" : ">");
        }
        sizes(type, pen);
    }

    private static void sizes(SourceNode node, Pen pen) {
        for (ArraySize size : node.children(ArraySize.class)) {
            pen.node(size);
        }
    }

    private void header(SourceNode node, Function function, Pen pen) {
        List<Attribute> attributes = node.attributes();
        int leading = 0;
        for (SourceNode child = node.firstChild(); child instanceof Attribute; child = child.nextSibling()) {
            leading++;
        }
        qualifiedType(node, attributes.subList(0, leading), pen);
        pen.text(" ")
                .text(function.printedName())
                .text("(")
                .nodes(node.children(Parameter.class))
                .text(")");
        groups(attributes.subList(leading, attributes.size()), pen.text(leading < attributes.size() ? " " : ""));
    }

    private static void verbatim(Verbatim statement, Pen pen) {
        List<Attribute> qualifiers = statement.attributes();
        pen.text(statement.words()).text(statement.words().isEmpty() || qualifiers.isEmpty() ? "" : " ");
        groups(qualifiers, pen);
        optional(" ", statement.child(TypeName.class), pen);
        List<Expression> variables = statement.children(Expression.class);
        pen.text(variables.isEmpty() ? "" : " ").nodes(variables);
    }

    private static Pen optional(String before, @Nullable SourceNode node, Pen pen) {
        return node == null ? pen : pen.text(before).node(node);
    }
}
