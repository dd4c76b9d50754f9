package org.shaderules.wgsl;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.Alias;
import org.shaderules.source.Attribute;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Effect;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Parameter;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.wgsl.types.Predeclared;
import org.shaderules.wgsl.types.Typer;

/** Parses declarations and directives, and so a whole module. */
final class DeclarationParser {
    private static final Set<String> STAGES = Set.of("vertex", "fragment", "compute", "task", "mesh");

    private final Cursor cursor;
    private final Scopes scopes;
    private final Typer typer;
    private final ExpressionParser expressions;
    private final TypeParser types;
    private final StatementParser statements;

    DeclarationParser(Cursor cursor, Scopes scopes, Typer typer, ExpressionParser expressions) {
        this.cursor = cursor;
        this.scopes = scopes;
        this.typer = typer;
        this.expressions = expressions;
        this.types = expressions.types();
        this.statements = new StatementParser(cursor, scopes, expressions, this);
    }

    StatementParser statements() {
        return statements;
    }

    /** Parses types and variables, then the functions' headers, then their bodies; and gives all in the text's order. */
    List<SourceNode> module() {
        Outline outline = new Outline(cursor);
        for (Outline.Entry entry : outline.usedBeforeUsers()) {
            parse(entry);
        }
        for (Outline.Entry entry : outline.entries()) {
            if (outline.function(entry)) {
                parse(entry);
            }
        }
        List<SourceNode> module = new FastList<>(outline.entries().size());
        for (Outline.Entry entry : outline.entries()) {
            if (entry.node instanceof Function function) {
                body(function);
            }
            module.add(Objects.requireNonNull(entry.node));
        }
        return module;
    }

    private void parse(Outline.Entry entry) {
        cursor.moveTo(entry.first);
        List<Attribute> attributes = expressions.attributes();
        Kind kind = cursor.kind();
        if (!attributes.isEmpty() && kind != Kind.FN && kind != Kind.VAR && kind != Kind.OVERRIDE) {
            throw cursor.expected("'fn', 'var' or 'override' after these attributes");
        }
        SourceNode node = switch (kind) {
            case FN -> header(attributes);
            case STRUCT -> struct();
            case VAR, CONST, OVERRIDE -> declare(entry.first, attributes, true);
            case ALIAS -> alias();
            case CONST_ASSERT -> assertion();
            case ENABLE, REQUIRES, DIAGNOSTIC -> directive();
            case SEMICOLON -> new Empty();
            default -> throw cursor.expected("a declaration");
        };
        if (kind != Kind.FN && kind != Kind.STRUCT) {
            cursor.expect(Kind.SEMICOLON);
        }
        entry.node = cursor.span(node, entry.first);
    }

    private <T extends Declaration> T declared(T declaration, int name) {
        declaration.nameAt(name);
        scopes.declare(declaration);
        return declaration;
    }

    private Verbatim directive() {
        Kind kind = cursor.kindAt(cursor.take());
        Verbatim directive = new Verbatim(kind.text(), Effect.NONE);
        if (kind == Kind.DIAGNOSTIC) {
            expressions.words(directive);
        } else {
            do {
                directive.add(expressions.word());
            } while (cursor.accept(Kind.COMMA) && cursor.kind() != Kind.SEMICOLON);
        }
        return directive;
    }

    Verbatim assertion() {
        Verbatim assertion = new Verbatim(cursor.spelling(cursor.take()), Effect.NONE);
        assertion.add(expressions.expression());
        return assertion;
    }

    private Alias alias() {
        cursor.take();
        int name = cursor.expect(Kind.NAME);
        cursor.expect(Kind.ASSIGN);
        Alias alias = new Alias(cursor.spelling(name));
        alias.add(types.typeName());
        return declared(alias, name);
    }

    private Struct struct() {
        cursor.take();
        int name = cursor.expect(Kind.NAME);
        Struct struct = new Struct(cursor.spelling(name), Struct.Form.STRUCT);
        cursor.expect(Kind.OPEN_BRACE);
        while (!cursor.accept(Kind.CLOSE_BRACE)) {
            int first = cursor.position();
            Variable field = typedName(false);
            if (!cursor.accept(Kind.COMMA) && cursor.kind() != Kind.CLOSE_BRACE) {
                throw cursor.expected("',' or '}'");
            }
            struct.add(cursor.span(field, first));
        }
        return declared(types.shallow(struct), name);
    }

    private Variable typedName(boolean parameter) {
        int first = cursor.position();
        List<Attribute> attributes = expressions.attributes();
        int name = cursor.expect(Kind.NAME);
        cursor.expect(Kind.COLON);
        TypeName typeName = types.typeName();
        Variable variable = parameter
                ? new Parameter(cursor.spelling(name), Variable.Kind.LET, Mode.IN, typeName.type())
                : new Field(cursor.spelling(name), Space.FUNCTION, typeName.type());
        variable.nameAt(name);
        variable.addAll(attributes);
        variable.add(typeName);
        return cursor.span(variable, first);
    }

    private Function header(List<Attribute> attributes) {
        cursor.take();
        int name = cursor.expect(Kind.NAME);
        Function function = new Function(cursor.spelling(name), Scalar.VOID);
        for (Attribute attribute : attributes) {
            function.add(attribute);
            if (STAGES.contains(attribute.name())) {
                function.markEntryPoint(attribute.name());
            }
        }
        cursor.expect(Kind.OPEN_PAREN);
        for (boolean first = true; cursor.continues(first, Kind.CLOSE_PAREN); first = false) {
            function.add(typedName(true));
        }
        if (cursor.accept(Kind.ARROW)) {
            TypeName result = types.typeName(cursor.position(), expressions.attributes());
            function.setReturnType(result.type());
            function.add(result);
        }
        return declared(function, name);
    }

    private void body(Function function) {
        cursor.moveTo(function.lastToken() + 1);
        int scope = scopes.open();
        for (Parameter parameter : function.parameters()) {
            scopes.declare(parameter);
        }
        function.add(statements.block());
        scopes.close(scope);
        cursor.span(function, function.firstToken());
    }

    Declare local() {
        return declare(cursor.position(), List.of(), false);
    }

    private Declare declare(int first, List<Attribute> attributes, boolean global) {
        Variable.Kind kind = switch (cursor.kindAt(cursor.take())) {
            case VAR -> Variable.Kind.VAR;
            case LET -> Variable.Kind.LET;
            case CONST -> Variable.Kind.CONST;
            default -> Variable.Kind.OVERRIDE;
        };
        List<Attribute> template = cursor.kind() == Kind.OPEN_TEMPLATE ? spaceAndAccess() : List.of();
        Space usual = !global ? Space.FUNCTION : kind == Variable.Kind.VAR ? Space.HANDLE : Space.PRIVATE;
        Space space =
                template.isEmpty() ? usual : Predeclared.space(template.get(0).name());
        int name = cursor.expect(Kind.NAME);
        TypeName typeName = cursor.accept(Kind.COLON) ? types.typeName() : null;
        boolean needsValue = typeName == null || kind == Variable.Kind.LET || kind == Variable.Kind.CONST;
        Expression value = null;
        if (needsValue || cursor.kind() == Kind.ASSIGN) {
            cursor.expect(Kind.ASSIGN);
            value = expressions.expression();
        }
        Type type = typeName != null ? typeName.type() : value != null ? value.type() : OpaqueType.UNKNOWN;
        Variable variable = new Variable(
                cursor.spelling(name), kind, space, kind == Variable.Kind.CONST ? type : typer.concrete(type));
        variable.addAll(attributes);
        variable.addAll(template);
        variable.add(typeName);
        variable.add(value);
        Declare declare = new Declare();
        declare.add(cursor.span(declared(variable, name), first));
        return declare;
    }

    private List<Attribute> spaceAndAccess() {
        cursor.take();
        List<Attribute> words = new FastList<>(2);
        while (cursor.continues(words.isEmpty(), Kind.CLOSE_TEMPLATE)) {
            int word = cursor.expect(Kind.NAME);
            words.add(cursor.span(new Attribute(Attribute.Form.KEYWORD, cursor.spelling(word)), word));
        }
        return words;
    }
}
