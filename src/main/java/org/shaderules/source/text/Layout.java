package org.shaderules.source.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Case;
import org.shaderules.source.Conditional;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.DeclaredCondition;
import org.shaderules.source.Discard;
import org.shaderules.source.Empty;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Increment;
import org.shaderules.source.Index;
import org.shaderules.source.Invocation;
import org.shaderules.source.Length;
import org.shaderules.source.Literal;
import org.shaderules.source.Loop;
import org.shaderules.source.Member;
import org.shaderules.source.Operator;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.Switch;
import org.shaderules.source.Tokens;
import org.shaderules.source.TypeName;
import org.shaderules.source.Unary;
import org.shaderules.source.Word;

/** Lays out new and reshaped expressions and statements, in the way that both languages share. */
final class Layout {
    private final NodeWriter pen;
    private final Syntax syntax;
    private final Tokens tokens;
    private final boolean wgsl;

    Layout(NodeWriter pen, Syntax syntax, Shader shader) {
        this.pen = pen;
        this.syntax = syntax;
        tokens = shader.tokens();
        wgsl = shader.language().allows(Feature.WGSL_STATEMENTS);
    }

    /** The character that ends a node when it is a line; zero if it ends in a brace. */
    static char terminator(SourceNode line) {
        if (line instanceof Field) {
            return ',';
        }
        boolean compound = line instanceof Block
                || line instanceof If
                || line instanceof Switch
                || line instanceof Case
                || line instanceof Continuing
                || line instanceof Function
                || line instanceof Struct
                || (line instanceof Loop loop && loop.form() != Loop.Form.DO);
        return compound ? 0 : ';';
    }

    void write(SourceNode node) {
        if (node instanceof Expression expression) {
            expression(expression);
        } else if (node instanceof Arm arm) {
            syntax.attributes(arm.attributes(), pen);
            headed("if", arm.condition());
            pen.text(" ").node(arm.body());
        } else if (node instanceof Case clause) {
            clause(clause);
        } else if (!(node instanceof Statement statement && (compound(statement) || simple(statement)))) {
            syntax.write(node, pen);
        }
    }

    private void expression(Expression expression) {
        switch (expression) {
            case Reference reference -> pen.text(reference.target().printedName());
            case Literal literal -> pen.text(literal.spelling());
            case Word word -> pen.text(word.text());
            case Unary unary -> pen.text(unary.operator().symbol()).node(unary.operand());
            case Conditional choice ->
                pen.node(choice.condition())
                        .text(" ? ")
                        .node(choice.whenTrue())
                        .text(" : ")
                        .node(choice.whenFalse());
            case Assignment assignment -> {
                Operator operator = assignment.operator();
                pen.node(assignment.target())
                        .text(operator == null ? " = " : " " + operator.symbol() + "= ")
                        .node(assignment.value());
            }
            case Increment step -> {
                String symbol = step.operator().symbol().repeat(2);
                pen.text(step.prefix() ? symbol : "").node(step.target()).text(step.prefix() ? "" : symbol);
            }
            case Index index ->
                pen.node(index.base()).text("[").node(index.index()).text("]");
            case Member member -> {
                Field field = member.field();
                pen.node(member.base()).text(".").text(field == null ? member.name() : field.printedName());
            }
            case Length length -> pen.node(length.base()).text(".length()");
            case Invocation invocation -> invocation(invocation);
            case DeclaredCondition condition -> pen.node(condition.declare());
            default -> syntax.write(expression, pen);
        }
    }

    private void invocation(Invocation invocation) {
        TypeName type = invocation.child(TypeName.class);
        if (invocation instanceof Call call) {
            pen.text(call.callee().printedName());
        } else if (invocation instanceof BuiltinCall call && call.builtin().equals(Builtin.SUBROUTINE)) {
            List<Expression> parts = call.arguments();
            pen.node(parts.get(0))
                    .text("(")
                    .nodes(parts.subList(1, parts.size()))
                    .text(")");
            return;
        } else if (invocation instanceof BuiltinCall call) {
            pen.text(call.name());
            if (type != null) {
                pen.text("<").node(type).text(">");
            }
        } else if (type != null) {
            pen.node(type);
        } else {
            pen.text("{").nodes(invocation.arguments()).text("}");
            return;
        }
        pen.text("(").nodes(invocation.arguments()).text(")");
    }

    private boolean simple(Statement statement) {
        switch (statement) {
            case Evaluate evaluate -> pen.text(evaluate.phony() ? "_ = " : "").node(evaluate.expression());
            case Return exit -> {
                pen.text("return");
                spaced(exit.value());
            }
            case BreakIf exit -> pen.text("break if ").node(exit.condition());
            case Break _ -> pen.text("break");
            case Continue _ -> pen.text("continue");
            case Discard discard -> pen.text(discard.keyword());
            default -> {
                return statement instanceof Empty;
            }
        }
        return true;
    }

    private void spaced(@Nullable SourceNode part) {
        if (part != null) {
            pen.text(" ").node(part);
        }
    }

    private boolean compound(Statement statement) {
        switch (statement) {
            case Block block -> block(block);
            case If chain -> chain(chain);
            case Loop loop -> {
                syntax.attributes(loop.attributes(), pen);
                loop(loop);
            }
            case Switch choice -> choice(choice);
            case Continuing continuing -> pen.text("continuing ").node(continuing.body());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void block(Block block) {
        if (block.parent() instanceof Case && !wgsl) {
            pen.bare(block);
        } else {
            syntax.attributes(block.attributes(), pen);
            pen.braced(block, block.first());
        }
    }

    private void headed(String keyword, Expression condition) {
        pen.text(keyword).text(wgsl ? " " : " (").node(condition).text(wgsl ? "" : ")");
    }

    private void chain(If chain) {
        for (SourceNode part = chain.firstChild(); part != null; part = part.nextSibling()) {
            if (part != chain.firstChild()) {
                pen.text(" ");
                pen.commentsBefore(part instanceof Arm ? part.firstToken() : part.firstToken() - 1, false);
                pen.commentsAboveElse(part.firstToken() - 1);
                pen.text("else ");
            }
            pen.node(part);
        }
    }

    private void loop(Loop loop) {
        Expression condition = loop.condition();
        switch (loop.form()) {
            case FOR -> {
                Statement initializer = loop.initializer();
                pen.text("for (");
                if (initializer != null) {
                    pen.node(initializer);
                }
                pen.text(";");
                spaced(condition);
                pen.text(";");
                spaced(loop.step());
                pen.text(") ");
            }
            case WHILE -> {
                headed("while", Objects.requireNonNull(condition));
                pen.text(" ");
            }
            case DO -> pen.text("do ");
            case LOOP -> pen.text("loop ");
        }
        pen.node(loop.body());
        if (loop.form() == Loop.Form.DO) {
            headed(" while", Objects.requireNonNull(condition));
        }
    }

    private void choice(Switch choice) {
        List<Attribute> attributes = choice.attributes();
        int before = 0;
        for (SourceNode child = choice.firstChild(); child instanceof Attribute; child = child.nextSibling()) {
            before++;
        }
        syntax.attributes(attributes.subList(0, before), pen);
        headed("switch", choice.selector());
        pen.text(" ");
        syntax.attributes(attributes.subList(before, attributes.size()), pen);
        pen.braced(choice, choice.child(Case.class));
    }

    private void clause(Case clause) {
        List<Expression> labels = clause.labels();
        boolean saidCase = clause.firstToken() != SourceNode.NONE
                && tokens.spelling(clause.firstToken()).equals("case");
        pen.text(saidCase || labels.size() > 1 || !clause.isDefault() ? "case " : "")
                .nodes(labels);
        pen.text(wgsl ? ": " : ":").node(clause.body());
    }
}
