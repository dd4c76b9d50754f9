package org.shaderules.glsl.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.source.Arm;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.Case;
import org.shaderules.source.Continue;
import org.shaderules.source.Declare;
import org.shaderules.source.DeclaredCondition;
import org.shaderules.source.Discard;
import org.shaderules.source.Effect;
import org.shaderules.source.Empty;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Return;
import org.shaderules.source.Statement;
import org.shaderules.source.Switch;
import org.shaderules.source.Verbatim;
import org.shaderules.source.Word;

/** Parses statements. */
final class Statements {
    private final Parser parser;
    private final Cursor cursor;
    private final Names names;
    private int loops;
    private int switches;

    Statements(Parser parser, Cursor cursor, Names names) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
    }

    Block block() {
        int first = cursor.at();
        cursor.expect(Kind.OPEN_BRACE);
        int scope = enter();
        Block block = new Block(true);
        while (cursor.kind() != Kind.CLOSE_BRACE && cursor.kind() != Kind.END) {
            block.add(statement());
        }
        cursor.expect(Kind.CLOSE_BRACE);
        leave(scope);
        return cursor.span(block, first);
    }

    Statement statement() {
        int first = cursor.at();
        List<Attribute> attributes = parser.qualifiers.brackets();
        Statement statement = switch (cursor.kind()) {
            case Kind.IF -> ifChain(first, attributes);
            case Kind.SWITCH -> switchStatement(attributes);
            case Kind.FOR, Kind.WHILE, Kind.DO -> loop(attributes);
            default -> {
                if (!attributes.isEmpty()) {
                    throw cursor.expected("a loop, 'if' or 'switch' after the attributes");
                }
                yield cursor.kind() == Kind.OPEN_BRACE ? block() : ended(plain());
            }
        };
        return cursor.span(statement, first);
    }

    private Statement ended(Statement statement) {
        cursor.expect(Kind.SEMICOLON);
        return statement;
    }

    private Statement plain() {
        return switch (cursor.kind()) {
            case Kind.SEMICOLON -> new Empty();
            case Kind.BREAK -> jump(new Break(), loops + switches > 0, "a loop or switch");
            case Kind.CONTINUE -> jump(new Continue(), loops > 0, "a loop");
            case Kind.DISCARD -> cursor.takeAs(new Discard("discard"));
            case Kind.RETURN -> {
                cursor.take();
                yield new Return(cursor.kind() == Kind.SEMICOLON ? null : parser.expressions.expression());
            }
            default -> {
                Statement keyword = cursor.kindAhead(1) == Kind.SEMICOLON ? extensionKeyword() : null;
                yield keyword != null ? cursor.takeAs(keyword) : simple();
            }
        };
    }

    private Statement jump(Statement jump, boolean hasTarget, String target) {
        if (!hasTarget && !names.strict()) {
            throw cursor.fault(cursor.at(), "'" + cursor.spelling() + "' is not inside " + target);
        }
        return cursor.takeAs(jump);
    }

    private @Nullable Statement extensionKeyword() {
        return switch (names.find(cursor.kind()) == null ? cursor.spelling() : "") {
            case "demote" -> new Verbatim("demote", Effect.WRITES);
            case "terminateInvocation", "ignoreIntersectionEXT", "terminateRayEXT" -> new Discard(cursor.spelling());
            default -> null;
        };
    }

    /** A declaration or an expression, without the semicolon. */
    private Statement simple() {
        return parser.declarations.ahead() ? parser.declarations.local() : evaluation();
    }

    private Statement evaluation() {
        int first = cursor.at();
        return cursor.span(new Evaluate(parser.expressions.expression(), false), first);
    }

    private Block body() {
        if (cursor.kind() == Kind.OPEN_BRACE) {
            return block();
        }
        int first = cursor.at();
        int scope = enter();
        Block body = new Block(false);
        body.add(statement());
        leave(scope);
        return cursor.span(body, first);
    }

    private If ifChain(int start, List<Attribute> attributes) {
        If chain = new If();
        chain.add(arm(start, attributes));
        while (cursor.accept(Kind.ELSE)) {
            int distance = 0;
            while (cursor.kindAhead(distance) == Kind.OPEN_BRACKET) {
                distance = cursor.pastGroup(distance, Kind.OPEN_BRACKET, Kind.CLOSE_BRACKET);
            }
            if (cursor.kindAhead(distance) != Kind.IF) {
                chain.add(body());
                break;
            }
            chain.add(arm(cursor.at(), parser.qualifiers.brackets()));
        }
        return chain;
    }

    private Arm arm(int first, List<Attribute> attributes) {
        Arm arm = new Arm();
        arm.addAll(attributes);
        cursor.expect(Kind.IF);
        arm.add(enclosed());
        arm.add(body());
        return cursor.span(arm, first);
    }

    private Expression enclosed() {
        cursor.expect(Kind.OPEN);
        Expression expression = parser.expressions.expression();
        cursor.expect(Kind.CLOSE);
        return expression;
    }

    private Switch switchStatement(List<Attribute> attributes) {
        Switch statement = new Switch();
        statement.addAll(attributes);
        cursor.take();
        statement.add(enclosed());
        cursor.expect(Kind.OPEN_BRACE);
        int scope = enter();
        switches++;
        while (!cursor.accept(Kind.CLOSE_BRACE)) {
            statement.add(switchCase());
        }
        switches--;
        leave(scope);
        return statement;
    }

    private Case switchCase() {
        int first = cursor.at();
        Case branch = new Case();
        if (cursor.kind() == Kind.DEFAULT) {
            branch.add(cursor.takeAs(new Word("default")));
        } else if (cursor.accept(Kind.CASE)) {
            branch.add(parser.expressions.expression());
        } else {
            throw cursor.expected("'case', 'default' or '}'");
        }
        cursor.expect(Kind.COLON);
        int afterColon = cursor.at();
        Block body = new Block(false);
        while (cursor.kind() != Kind.CASE && cursor.kind() != Kind.DEFAULT && cursor.kind() != Kind.CLOSE_BRACE) {
            body.add(statement());
        }
        branch.add(cursor.span(body, afterColon));
        return cursor.span(branch, first);
    }

    private Loop loop(List<Attribute> attributes) {
        int keyword = cursor.take();
        Loop loop = new Loop(keyword == Kind.FOR ? Loop.Form.FOR : keyword == Kind.DO ? Loop.Form.DO : Loop.Form.WHILE);
        loop.addAll(attributes);
        int scope = names.enter();
        if (keyword != Kind.DO) {
            header(loop);
        }
        loops++;
        loop.add(body());
        loops--;
        names.leave(scope);
        if (keyword == Kind.DO) {
            cursor.expect(Kind.WHILE);
            loop.add(enclosed());
            cursor.expect(Kind.SEMICOLON);
        }
        return loop;
    }

    private void header(Loop loop) {
        cursor.expect(Kind.OPEN);
        if (loop.form() == Loop.Form.WHILE) {
            loop.add(condition());
        } else {
            loop.add(cursor.kind() == Kind.SEMICOLON ? null : simple());
            cursor.expect(Kind.SEMICOLON);
            loop.add(cursor.kind() == Kind.SEMICOLON ? null : condition());
            cursor.expect(Kind.SEMICOLON);
            if (cursor.kind() != Kind.CLOSE) {
                loop.addStep(evaluation());
            }
        }
        cursor.expect(Kind.CLOSE);
    }

    private Expression condition() {
        int first = cursor.at();
        if (!parser.declarations.ahead()) {
            return parser.expressions.expression();
        }
        if (parser.declarations.local() instanceof Declare declare
                && declare.variables().size() == 1
                && declare.variables().get(0).initializer() != null) {
            return cursor.span(new DeclaredCondition(declare), first);
        }
        throw cursor.fault(first, "a condition may declare one variable, with its value");
    }

    private int enter() {
        cursor.descend();
        return names.enter();
    }

    private void leave(int scope) {
        names.leave(scope);
        cursor.ascend(1);
    }
}
