package org.shaderules.wgsl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Case;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.Discard;
import org.shaderules.source.Empty;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Increment;
import org.shaderules.source.Invocation;
import org.shaderules.source.Loop;
import org.shaderules.source.Operator;
import org.shaderules.source.Return;
import org.shaderules.source.Statement;
import org.shaderules.source.Switch;
import org.shaderules.source.Word;

/** Parses the statements of a function. */
final class StatementParser {
    private final Cursor cursor;
    private final Scopes scopes;
    private final ExpressionParser expressions;
    private final DeclarationParser declarations;

    StatementParser(Cursor cursor, Scopes scopes, ExpressionParser expressions, DeclarationParser declarations) {
        this.cursor = cursor;
        this.scopes = scopes;
        this.expressions = expressions;
        this.declarations = declarations;
    }

    Block block() {
        return body(null);
    }

    /** A block, which may end in the statement that begins with {@code closing}: a continuing or a break-if. */
    private Block body(@Nullable Kind closing) {
        int first = cursor.position();
        return cursor.span(block(expressions.attributes(), closing), first);
    }

    private Block block(List<Attribute> attributes, @Nullable Kind closing) {
        Block block = new Block(true);
        block.addAll(attributes);
        cursor.descend();
        cursor.expect(Kind.OPEN_BRACE);
        int scope = scopes.open();
        while (cursor.kind() != Kind.CLOSE_BRACE) {
            if (cursor.kind() == closing && (closing == Kind.CONTINUING || cursor.peek() == Kind.IF)) {
                block.add(closing == Kind.CONTINUING ? continuing() : breakIf());
                break;
            }
            block.add(statement());
        }
        cursor.expect(Kind.CLOSE_BRACE);
        scopes.close(scope);
        cursor.ascend(1);
        return block;
    }

    private Statement continuing() {
        int first = cursor.take();
        return cursor.span(new Continuing(body(Kind.BREAK)), first);
    }

    private Statement breakIf() {
        int first = cursor.take();
        cursor.take();
        return cursor.span(ended(new BreakIf(expressions.expression())), first);
    }

    Statement statement() {
        int first = cursor.position();
        List<Attribute> attributes = expressions.attributes();
        Statement statement = switch (cursor.kind()) {
            case OPEN_BRACE -> block(attributes, null);
            case IF -> ifChain(first, attributes);
            case SWITCH -> switchStatement(attributes);
            case LOOP, WHILE, FOR -> loop(attributes);
            default -> {
                if (!attributes.isEmpty()) {
                    throw cursor.expected("a block, a branch or a loop after these attributes");
                }
                yield ended(simple());
            }
        };
        return cursor.span(statement, first);
    }

    private Statement ended(Statement statement) {
        cursor.expect(Kind.SEMICOLON);
        return statement;
    }

    private Statement simple() {
        if (cursor.accept(Kind.RETURN)) {
            return new Return(cursor.kind() == Kind.SEMICOLON ? null : expressions.expression());
        }
        if (cursor.accept(Kind.BREAK)) {
            return new Break();
        }
        if (cursor.accept(Kind.CONTINUE)) {
            return new Continue();
        }
        if (cursor.accept(Kind.DISCARD)) {
            return new Discard("discard");
        }
        return switch (cursor.kind()) {
            case SEMICOLON -> new Empty();
            case CONST_ASSERT -> declarations.assertion();
            case NAME, STAR, AMPERSAND, OPEN_PAREN, UNDERSCORE, VAR, LET, CONST -> clause();
            default -> throw cursor.expected("a statement or '}'");
        };
    }

    /** What may also stand in the header of a {@code for}. */
    private Statement clause() {
        int first = cursor.position();
        Kind kind = cursor.kind();
        if (kind == Kind.VAR || kind == Kind.LET || kind == Kind.CONST) {
            return cursor.span(declarations.local(), first);
        }
        if (cursor.accept(Kind.UNDERSCORE)) {
            cursor.expect(Kind.ASSIGN);
            return cursor.span(new Evaluate(expressions.expression(), true), first);
        }
        Expression target = expressions.unary();
        Expression effect = target instanceof Invocation ? target : cursor.span(write(target), first);
        return cursor.span(new Evaluate(effect, false), first);
    }

    private Expression write(Expression target) {
        Kind kind = cursor.kind();
        Operator operator = switch (kind) {
            case ASSIGN -> null;
            case PLUS_ASSIGN, INCREMENT -> Operator.ADD;
            case MINUS_ASSIGN, DECREMENT -> Operator.SUBTRACT;
            case STAR_ASSIGN -> Operator.MULTIPLY;
            case SLASH_ASSIGN -> Operator.DIVIDE;
            case PERCENT_ASSIGN -> Operator.REMAINDER;
            case AMPERSAND_ASSIGN -> Operator.BIT_AND;
            case BAR_ASSIGN -> Operator.BIT_OR;
            case CARET_ASSIGN -> Operator.BIT_XOR;
            case SHIFT_LEFT_ASSIGN -> Operator.SHIFT_LEFT;
            case SHIFT_RIGHT_ASSIGN -> Operator.SHIFT_RIGHT;
            default -> throw cursor.expected("an assignment");
        };
        cursor.take();
        return operator != null && (kind == Kind.INCREMENT || kind == Kind.DECREMENT)
                ? new Increment(operator, false, target)
                : new Assignment(operator, target, expressions.expression());
    }

    private If ifChain(int first, List<Attribute> attributes) {
        If chain = new If();
        chain.add(arm(first, attributes));
        while (cursor.accept(Kind.ELSE)) {
            if (cursor.kind() != Kind.IF) {
                chain.add(block());
                break;
            }
            chain.add(arm(cursor.position(), List.of()));
        }
        return chain;
    }

    private Arm arm(int first, List<Attribute> attributes) {
        Arm arm = new Arm();
        arm.addAll(attributes);
        cursor.take();
        arm.add(expressions.expression());
        arm.add(block());
        return cursor.span(arm, first);
    }

    private Switch switchStatement(List<Attribute> attributes) {
        Switch statement = new Switch();
        statement.addAll(attributes);
        cursor.take();
        statement.add(expressions.expression());
        statement.addAll(expressions.attributes());
        cursor.expect(Kind.OPEN_BRACE);
        while (!cursor.accept(Kind.CLOSE_BRACE)) {
            statement.add(switchCase());
        }
        return statement;
    }

    private Case switchCase() {
        int first = cursor.position();
        Case clause = new Case();
        if (cursor.accept(Kind.CASE)) {
            do {
                clause.add(label());
            } while (cursor.accept(Kind.COMMA) && !labelsEnd());
        } else if (cursor.kind() == Kind.DEFAULT) {
            clause.add(label());
        } else {
            throw cursor.expected("'case', 'default' or '}'");
        }
        cursor.accept(Kind.COLON);
        clause.add(block());
        return cursor.span(clause, first);
    }

    private boolean labelsEnd() {
        return cursor.kind() == Kind.COLON || cursor.kind() == Kind.OPEN_BRACE || cursor.kind() == Kind.AT;
    }

    private Expression label() {
        return cursor.kind() == Kind.DEFAULT
                ? cursor.span(new Word("default"), cursor.take())
                : expressions.expression();
    }

    private Loop loop(List<Attribute> attributes) {
        Kind keyword = cursor.kindAt(cursor.take());
        Loop loop = new Loop(
                keyword == Kind.FOR ? Loop.Form.FOR : keyword == Kind.WHILE ? Loop.Form.WHILE : Loop.Form.LOOP);
        loop.addAll(attributes);
        int scope = scopes.open();
        if (keyword == Kind.FOR) {
            forHeader(loop);
        } else if (keyword == Kind.WHILE) {
            loop.add(expressions.expression());
        }
        loop.add(body(keyword == Kind.LOOP ? Kind.CONTINUING : null));
        scopes.close(scope);
        return loop;
    }

    private void forHeader(Loop loop) {
        cursor.expect(Kind.OPEN_PAREN);
        if (cursor.kind() != Kind.SEMICOLON) {
            loop.add(clause());
        }
        cursor.expect(Kind.SEMICOLON);
        if (cursor.kind() != Kind.SEMICOLON) {
            loop.add(expressions.expression());
        }
        cursor.expect(Kind.SEMICOLON);
        if (cursor.kind() != Kind.CLOSE_PAREN) {
            loop.addStep(clause());
        }
        cursor.expect(Kind.CLOSE_PAREN);
    }
}
