package org.shaderules.wgsl;

import java.util.IdentityHashMap;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.Alias;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Declaration;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.PointerType;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;
import org.shaderules.wgsl.types.Predeclared;

/** Parses and resolves the names of types. One that is neither the shader's nor WGSL's is taken for an extension's. */
final class TypeParser {
    private final Cursor cursor;
    private final Scopes scopes;
    private final TypeNames typeNames;
    private final ExpressionParser expressions;
    private final IdentityHashMap<Type, Integer> depths = new IdentityHashMap<>();

    TypeParser(Cursor cursor, Scopes scopes, TypeNames typeNames, ExpressionParser expressions) {
        this.cursor = cursor;
        this.scopes = scopes;
        this.typeNames = typeNames;
        this.expressions = expressions;
    }

    static boolean constructible(String name) {
        return Predeclared.type(name) != null || Predeclared.shape(name) != null;
    }

    TypeName typeName() {
        return typeName(cursor.position(), List.of());
    }

    /** A type whose attributes, which begin at {@code first}, have been read. */
    TypeName typeName(int first, List<Attribute> attributes) {
        if (cursor.kind() != Kind.NAME) {
            throw cursor.expected("a type");
        }
        String name = cursor.spelling();
        int token = cursor.take();
        TypeName typeName = new TypeName(name);
        typeName.addAll(attributes);
        Declaration found = scopes.find(name);
        if (found instanceof Struct struct) {
            typeName.resolve(struct, struct);
        } else if (found instanceof Alias alias) {
            typeName.resolve(alias.typeName().type(), alias);
        } else if (found != null) {
            throw cursor.fault(token, "'" + name + "' is not a type");
        } else {
            typeName.resolve(cursor.kind() == Kind.OPEN_TEMPLATE ? generated(typeName) : plain(name), null);
            typeNames.noteSpelling(typeName);
        }
        return cursor.span(typeName, first);
    }

    private static Type plain(String name) {
        Type type = Predeclared.type(name);
        return type != null ? type : new OpaqueType(name);
    }

    private Type generated(TypeName typeName) {
        cursor.descend();
        int open = cursor.take();
        Type shape = Predeclared.shape(typeName.name());
        List<Type> arguments = new FastList<>(3);
        while (cursor.continues(arguments.isEmpty(), Kind.CLOSE_TEMPLATE)) {
            SourceNode argument =
                    shape instanceof ArrayType && !arguments.isEmpty() ? expressions.expression() : argument();
            typeName.add(argument);
            arguments.add(meaning(argument));
        }
        cursor.ascend(1);
        if (arguments.isEmpty()) {
            throw cursor.fault(open, "a template list cannot be empty");
        }
        if (shape instanceof ArrayType) {
            return shallow(array(arguments, typeName));
        }
        if (shape != null) {
            return Predeclared.generated(shape, arguments);
        }
        boolean pointer = typeName.name().equals("ptr") && arguments.size() > 1;
        return shallow(pointer ? pointer(arguments) : new OpaqueType(typeName.name(), arguments));
    }

    private SourceNode argument() {
        if (cursor.kind() != Kind.NAME || cursor.peek() == Kind.OPEN_PAREN) {
            return expressions.expression();
        }
        Declaration found = scopes.find(cursor.spelling());
        if (found instanceof Variable) {
            return expressions.expression();
        }
        boolean type = found != null || cursor.peek() == Kind.OPEN_TEMPLATE || constructible(cursor.spelling());
        return type ? typeName() : expressions.word();
    }

    /** Words and numbers among template arguments are kept as opaque types of that name. */
    private static Type meaning(SourceNode argument) {
        if (argument instanceof TypeName typeName) {
            return typeName.type();
        }
        if (argument instanceof Word word) {
            return new OpaqueType(word.text());
        }
        Number value = ((Expression) argument).constantValue();
        return value == null ? OpaqueType.UNKNOWN : new OpaqueType(value.toString());
    }

    private static Type array(List<Type> arguments, TypeName typeName) {
        Expression size = arguments.size() > 1 ? (Expression) typeName.lastChild() : null;
        Number length = size == null ? null : size.constantValue();
        return length != null && length.longValue() > 0 && length.longValue() <= Integer.MAX_VALUE
                ? new ArrayType(arguments.get(0), length.intValue())
                : new ArrayType(arguments.get(0), ArrayType.UNKNOWN_LENGTH, size);
    }

    private static Type pointer(List<Type> arguments) {
        Space space = Predeclared.space(word(arguments.get(0)));
        return new PointerType(
                space, arguments.get(1), arguments.size() > 2 ? word(arguments.get(2)) : Predeclared.access(space));
    }

    private static String word(Type argument) {
        return argument instanceof OpaqueType word ? word.name() : "";
    }

    /** Refuses a type that nests too deeply, as a chain of aliases or structs can without any nesting in the text. */
    <T extends Type> T shallow(T type) {
        int below = 0;
        for (Type part : parts(type)) {
            below = Math.max(below, depths.getOrDefault(part, 0));
        }
        cursor.refuseDeeperThanLimit(below + 1);
        depths.put(type, below + 1);
        return type;
    }

    private static List<Type> parts(Type type) {
        if (type instanceof ArrayType array) {
            return List.of(array.element());
        }
        if (type instanceof PointerType pointer) {
            return List.of(pointer.pointee());
        }
        if (type instanceof Struct struct) {
            List<Type> types = new FastList<>();
            for (Field field : struct.fields()) {
                types.add(field.type());
            }
            return types;
        }
        return type instanceof OpaqueType opaque ? opaque.arguments() : List.of();
    }
}
