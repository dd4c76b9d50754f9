package org.shaderules.glsl.parse;

import java.util.ArrayList;
import java.util.List;
import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.source.Attribute;
import org.shaderules.source.Space;

/** Parses qualifiers and attributes, and tells what they make of a variable. */
final class Qualifiers {
    private final Parser parser;
    private final Cursor cursor;
    private final Names names;

    Qualifiers(Parser parser, Cursor cursor, Names names) {
        this.parser = parser;
        this.cursor = cursor;
        this.names = names;
    }

    List<Attribute> list() {
        if (!atQualifier(false)) {
            return List.of();
        }
        List<Attribute> list = new ArrayList<>(4);
        do {
            int first = cursor.at();
            if (atBrackets()) {
                list.addAll(brackets());
            } else if (cursor.accept(Kind.LAYOUT)) {
                layout(list);
            } else if (cursor.kindAhead(1) == Kind.OPEN) {
                list.add(cursor.span(new Attribute(Attribute.Form.KEYWORD, cursor.takeWithArguments()), first));
            } else {
                list.add(cursor.takeAs(new Attribute(Attribute.Form.KEYWORD, cursor.spelling())));
            }
        } while (atQualifier(true));
        return list;
    }

    /** A word that one version reserves is a name in another, so what follows it decides. */
    boolean atQualifier(boolean afterAnother) {
        int word = cursor.kind();
        if (!cursor.isName(word)) {
            return atBrackets();
        }
        if (names.type(word) != null) {
            return false;
        }
        String name = cursor.spelling();
        int next = cursor.kindAhead(1);
        if (next == Kind.OPEN) {
            boolean takesArguments = word == Kind.LAYOUT
                    || name.equals("subroutine")
                    || (name.startsWith("spirv_") && !name.equals("spirv_type"));
            return takesArguments && names.overloads(word).isEmpty();
        }
        boolean wordFollows = cursor.isName(next) || next == Kind.STRUCT;
        if (Keywords.isQualifier(name)) {
            return wordFollows || (afterAnother && (next == Kind.SEMICOLON || next == Kind.OPEN_BRACE));
        }
        // An extension's type has one name after it, and its qualifier has more.
        int third = cursor.kindAhead(2);
        return wordFollows
                && (cursor.isName(third)
                        || third == Kind.OPEN_BRACE
                        || next == Kind.LAYOUT
                        || next == Kind.STRUCT
                        || names.type(next) != null)
                && Keywords.isFromExtension(name);
    }

    boolean atBrackets() {
        return cursor.kind() == Kind.OPEN_BRACKET && cursor.kindAhead(1) == Kind.OPEN_BRACKET;
    }

    /** Any number of {@code [[a, b(1)]]}. */
    List<Attribute> brackets() {
        if (!atBrackets()) {
            return List.of();
        }
        List<Attribute> list = new ArrayList<>();
        while (atBrackets()) {
            cursor.take();
            cursor.take();
            do {
                int first = cursor.at();
                Attribute attribute =
                        new Attribute(Attribute.Form.BRACKETS, cursor.spellingOf(cursor.name("an attribute")));
                if (cursor.kind() == Kind.OPEN) {
                    attribute.addAll(parser.expressions.arguments());
                }
                list.add(cursor.span(attribute, first));
            } while (cursor.accept(Kind.COMMA));
            cursor.expect(Kind.CLOSE_BRACKET);
            cursor.expect(Kind.CLOSE_BRACKET);
        }
        return list;
    }

    private void layout(List<Attribute> list) {
        cursor.expect(Kind.OPEN);
        do {
            int first = cursor.at();
            Attribute item = new Attribute(Attribute.Form.LAYOUT, cursor.spellingOf(cursor.name("a layout qualifier")));
            if (cursor.accept(Kind.ASSIGN)) {
                item.add(parser.expressions.assignment());
            }
            list.add(cursor.span(item, first));
        } while (cursor.accept(Kind.COMMA));
        cursor.expect(Kind.CLOSE);
    }

    static boolean has(List<Attribute> qualifiers, String name) {
        for (int i = 0; i < qualifiers.size(); i++) {
            if (qualifiers.get(i).name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Where a module-scope declaration with these qualifiers lives. */
    Space space(List<Attribute> qualifiers) {
        Space space = Space.PRIVATE;
        for (Attribute qualifier : qualifiers) {
            String name = qualifier.form() == Attribute.Form.KEYWORD ? qualifier.name() : "";
            space = switch (name) {
                case "uniform" -> has(qualifiers, "push_constant") ? Space.PUSH_CONSTANT : Space.UNIFORM;
                case "buffer", "resourceheap", "samplerheap" -> Space.STORAGE;
                case "shared", "taskPayloadSharedEXT" -> Space.WORKGROUP;
                case "in", "attribute" -> has(qualifiers, "volatile") ? Space.OTHER : Space.INPUT;
                case "out", "inout" -> Space.OUTPUT;
                case "varying" ->
                    has(qualifiers, "in") || (parser.surroundings.stage().equals("fragment") && !has(qualifiers, "out"))
                            ? Space.INPUT
                            : Space.OUTPUT;
                case "nonuniformEXT" -> space;
                default ->
                    space == Space.PRIVATE && (Keywords.isFromExtension(name) || name.startsWith("spirv_storage_class"))
                            ? Space.OTHER
                            : space;
            };
        }
        return space;
    }
}
