package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.glsl.types.Conversions;
import org.shaderules.glsl.types.TypeNames;
import org.shaderules.source.ArraySize;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Field;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;

/** Parses the names of types, with the structs and blocks that they define. */
final class Types {
    private final Parser parser;
    private final Cursor cursor;
    private final Names names;
    private final ObjectIntHashMap<Type> depths = new ObjectIntHashMap<>();

    Types(Parser parser, Cursor cursor, Names names) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
    }

    boolean atTemplate() {
        return cursor.kindAhead(1) == Kind.LESS
                && names.find(cursor.kind()) == null
                && TypeNames.isTemplate(cursor.spelling());
    }

    TypeName typeName() {
        int first = cursor.at();
        cursor.descend();
        TypeName name = cursor.kind() == Kind.STRUCT ? struct() : atTemplate() ? template() : plain();
        cursor.ascend(1);
        List<ArraySize> sizes = arraySizes();
        if (!sizes.isEmpty()) {
            name.addAll(sizes);
            name.resolve(arrayOf(name.type(), sizes), name.named());
        }
        return cursor.span(name, first);
    }

    private TypeName plain() {
        if (cursor.kindAhead(1) == Kind.OPEN && cursor.spelling().equals("spirv_type")) {
            return foreign(cursor.takeWithArguments());
        }
        int word = cursor.name("a type");
        Type type = names.type(word);
        String spelling = cursor.spellingOf(word);
        if (type == null) {
            if (names.find(word) != null || parser.isMistaken(spelling)) {
                throw cursor.fault(cursor.at() - 1, "'" + spelling + "' is not a type");
            }
            return foreign(spelling);
        }
        TypeName name = new TypeName(spelling);
        name.resolve(type, type instanceof Struct ? names.find(word) : null);
        return name;
    }

    private TypeName foreign(String spelling) {
        parser.surroundings.foreignNames().add(spelling);
        TypeName name = new TypeName(spelling);
        name.resolve(new OpaqueType(spelling), null);
        return name;
    }

    /** Its type is named by all its text, and has the type of its components as an argument. */
    private TypeName template() {
        int first = cursor.at();
        TypeName name = new TypeName(cursor.spellingOf(cursor.take()));
        cursor.expect(Kind.LESS);
        do {
            name.add(
                    names.type(cursor.kind()) != null && cursor.kindAhead(1) != Kind.OPEN
                            ? typeName()
                            : parser.expressions.templateArgument());
        } while (cursor.accept(Kind.COMMA));
        cursor.expect(Kind.GREATER);
        Type component = name.firstChild() instanceof TypeName argument ? argument.type() : null;
        Number width = name.name().equals("vector") && name.lastChild() instanceof Expression size
                ? size.constantValue()
                : null;
        if (component instanceof Scalar scalar && width != null && width.longValue() >= 2 && width.longValue() <= 4) {
            name.resolve(Conversions.ofWidth(scalar, width.intValue()), null);
        } else {
            name.resolve(
                    new OpaqueType(cursor.textFrom(first), component == null ? List.of() : List.of(component)), null);
        }
        return name;
    }

    private TypeName struct() {
        int first = cursor.at();
        cursor.take();
        int word = cursor.isName(cursor.kind()) ? cursor.take() : Kind.END;
        Struct struct = new Struct(word == Kind.END ? "" : cursor.spellingOf(word), Struct.Form.STRUCT);
        fields(struct, Space.FUNCTION);
        if (word != Kind.END) {
            struct.nameAt(first + 1);
            names.declare(word, struct);
        }
        return defining(struct, first);
    }

    /** An interface block. With no instance name, its members are names at module scope. */
    TypeName block(List<Attribute> qualifiers, Space space) {
        int first = cursor.at();
        boolean address = Qualifiers.has(qualifiers, "buffer_reference");
        Struct block = address ? addressType() : new Struct(cursor.spelling(), Struct.Form.BLOCK);
        block.nameAt(first);
        cursor.take();
        fields(block, space);
        if (!address && cursor.kind() == Kind.SEMICOLON) {
            for (Field field : block.fields()) {
                names.declare(cursor.kindAt(field.nameToken()), field);
            }
        }
        return defining(block, first);
    }

    /** The buffer reference that the next token names. It may have been announced before its definition. */
    Struct addressType() {
        if (names.find(cursor.kind()) instanceof Struct known
                && known.form() == Struct.Form.REFERENCE
                && known.firstChild() == null) {
            return known;
        }
        Struct struct = new Struct(cursor.spelling(), Struct.Form.REFERENCE);
        names.declare(cursor.kind(), struct);
        return struct;
    }

    /** A buffer reference with no name, which a descriptor heap may hold. */
    private TypeName inlineAddress() {
        int first = cursor.at();
        Struct struct = new Struct("", Struct.Form.REFERENCE);
        cursor.descend();
        fields(struct, Space.STORAGE);
        cursor.ascend(1);
        return defining(struct, first);
    }

    private TypeName defining(Struct struct, int first) {
        TypeName name = new TypeName(struct.name());
        name.add(cursor.span(struct, first));
        name.resolve(struct, null);
        return cursor.span(name, first);
    }

    private void fields(Struct struct, Space space) {
        int depth = 0;
        cursor.expect(Kind.OPEN_BRACE);
        while (!cursor.accept(Kind.CLOSE_BRACE)) {
            int first = cursor.at();
            Declare line = new Declare();
            List<Attribute> qualifiers = parser.qualifiers.list();
            line.addAll(qualifiers);
            TypeName type = cursor.kind() == Kind.OPEN_BRACE && !qualifiers.isEmpty() ? inlineAddress() : typeName();
            line.add(type);
            do {
                int nameToken = cursor.at();
                String name = cursor.spellingOf(cursor.name("the name of a member"));
                List<ArraySize> sizes = arraySizes();
                Field field = new Field(name, space, arrayOf(type.type(), sizes));
                depth = Math.max(depth, depthOf(field.type()));
                field.nameAt(nameToken);
                field.addAll(sizes);
                line.add(cursor.span(field, nameToken));
            } while (cursor.accept(Kind.COMMA));
            cursor.expect(Kind.SEMICOLON);
            struct.add(cursor.span(line, first));
        }
        // Types are walked by recursion, so one made of earlier ones is as deep as if it held their text.
        if (struct.form() != Struct.Form.REFERENCE) {
            depths.put(struct, depth + 1);
            cursor.requireDepth(depth + 1);
        }
    }

    private int depthOf(Type type) {
        return type instanceof ArrayType array ? 1 + depthOf(array.element()) : depths.get(type);
    }

    List<ArraySize> arraySizes() {
        if (cursor.kind() != Kind.OPEN_BRACKET) {
            return List.of();
        }
        List<ArraySize> sizes = new ArrayList<>(2);
        while (cursor.kind() == Kind.OPEN_BRACKET) {
            int first = cursor.at();
            cursor.take();
            cursor.descend();
            Expression size = cursor.kind() == Kind.CLOSE_BRACKET ? null : parser.expressions.assignment();
            cursor.expect(Kind.CLOSE_BRACKET);
            sizes.add(cursor.span(new ArraySize(size), first));
        }
        cursor.ascend(sizes.size());
        return sizes;
    }

    /** The first size is the outermost. */
    static Type arrayOf(Type element, List<ArraySize> sizes) {
        Type type = element;
        for (int i = sizes.size() - 1; i >= 0; i--) {
            Expression size = sizes.get(i).size();
            Number length = size == null ? null : size.constantValue();
            type = length != null && length.longValue() > 0 && length.longValue() <= Integer.MAX_VALUE
                    ? new ArrayType(type, length.intValue())
                    : new ArrayType(type, ArrayType.UNKNOWN_LENGTH, size);
        }
        return type;
    }

    /** Fills in the sizes that a declaration leaves to its value. */
    static Type sizedBy(Type declared, Type value) {
        if (!(declared instanceof ArrayType wanted && value instanceof ArrayType given)) {
            return declared;
        }
        ArrayType sized = wanted.length() == ArrayType.UNKNOWN_LENGTH && wanted.size() == null ? given : wanted;
        return new ArrayType(sizedBy(wanted.element(), given.element()), sized.length(), sized.size());
    }

    /** The type of a constructor or an initialiser list that has these arguments. */
    static Type sizedBy(Type declared, List<Expression> arguments) {
        return declared instanceof ArrayType && !arguments.isEmpty()
                ? sizedBy(declared, new ArrayType(arguments.get(0).type(), arguments.size()))
                : declared;
    }
}
