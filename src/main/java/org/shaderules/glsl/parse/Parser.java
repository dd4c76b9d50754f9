package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.glsl.preprocess.Preprocessed;
import org.shaderules.source.Expression;
import org.shaderules.source.Scope;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;

/** Parses one run of tokens. Its parts call each other through it. */
public final class Parser {
    final Cursor cursor;
    final Names names;
    final Surroundings surroundings;
    final Expressions expressions;
    final Statements statements;
    final Declarations declarations;
    final Qualifiers qualifiers;
    final Types types;

    /** @param outer the place that a rule's text is meant for; null for a whole file */
    public Parser(Preprocessed input, Surroundings surroundings, @Nullable Scope outer) {
        this.surroundings = surroundings;
        cursor = new Cursor(input.tokens(), input.words(), surroundings.limits());
        names = new Names(input.words(), surroundings.builtins(), outer);
        expressions = new Expressions(this, cursor, names, input.words().count());
        statements = new Statements(this, cursor, names);
        declarations = new Declarations(this, cursor, names);
        qualifiers = new Qualifiers(this, cursor, names);
        types = new Types(this, cursor, names);
    }

    /** Whether a type or function that we do not know is an error: only in a rule's text, and if nothing vouches for it. */
    boolean isMistaken(String unknown) {
        return names.strict()
                && !Keywords.isFromExtension(unknown)
                && !surroundings.foreignNames().contains(unknown);
    }

    public List<SourceNode> allDeclarations() {
        List<SourceNode> all = new ArrayList<>();
        while (cursor.kind() != Kind.END) {
            all.add(declarations.global());
        }
        return all;
    }

    public List<Statement> allStatements() {
        List<Statement> all = new ArrayList<>();
        while (cursor.kind() != Kind.END) {
            all.add(statements.statement());
        }
        return all;
    }

    public Expression wholeExpression() {
        Expression expression = expressions.expression();
        cursor.expect(Kind.END);
        return expression;
    }
}
