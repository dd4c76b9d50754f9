package org.shaderules.source.edit;

import java.util.List;
import java.util.function.BiFunction;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.source.ArraySize;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Case;
import org.shaderules.source.Changes;
import org.shaderules.source.Declaration;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Named;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scope;
import org.shaderules.source.Scopes;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/** Parses shader text with holes. A hole is written {@code {}}, so an empty block in such text needs a space: {@code { }}. */
final class Templates {
    private static final String HOLE = "{}";
    private static final String HOW_TO_FILL = "; write {} for each value, and give the values after the text";

    private final Workshop shop;
    private final MutableMap<String, MutableList<Declaration>> globals = new UnifiedMap<>();

    Templates(Workshop shop) {
        this.shop = shop;
        shop.changes.watch(parent -> {
            if (parent.function() == null && !globals.isEmpty()) {
                globals.clear();
            }
        });
    }

    /** The holes are filled by detached nodes, or by variables, functions, types, numbers and plain text. */
    Expression expression(String text, List<Object> holes, SourceNode place) {
        return parse(
                        text,
                        holes,
                        place,
                        (filled, scope) -> List.of(shop.language.parseExpression(filled, scope)),
                        Expression.class)
                .get(0);
    }

    List<Statement> statements(String text, List<Object> holes, SourceNode place) {
        return parse(text, holes, place, shop.language::parseStatements, Statement.class);
    }

    List<SourceNode> declarations(String text, List<Object> holes) {
        return parse(text, holes, shop.shader, shop.language::parseDeclarations, SourceNode.class);
    }

    private <T extends SourceNode> List<T> parse(
            String text,
            List<Object> holes,
            SourceNode place,
            BiFunction<String, Scope, List<T>> parser,
            Class<T> type) {
        if (text.contains("#")) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" holds a directive; use requireExtension, dropExtension or setVersion");
        }
        Visible scope = new Visible(place);
        String filled = scope.fill(text, holes);
        Block holder = new Block(true);
        try {
            holder.addAll(parser.apply(filled, scope));
        } catch (Fault fault) {
            throw new Fault(
                    Origin.UNKNOWN,
                    "in \"" + text + "\": " + fault.getMessage() + (text.contains("$") ? HOW_TO_FILL : ""));
        }
        Changes.forgetTokens(holder);
        for (SourceNode node : holder.all(SourceNode.class)) {
            SourceNode filling =
                    node instanceof Named use && use.named() != node ? scope.fillings.get(use.named()) : null;
            if (filling != null) {
                shop.changes.replace(filling instanceof Statement ? Workshop.parentOf(node) : node, filling);
            }
        }
        return holder.children(type).stream().map(shop::take).toList();
    }

    /** The names that can be seen at a place, and one for each hole. */
    private final class Visible implements Scope {
        private final SourceNode place;
        private final MutableMap<String, Declaration> holes = new UnifiedMap<>();
        final MutableMap<Declaration, SourceNode> fillings = new UnifiedMap<>();

        Visible(SourceNode place) {
            this.place = place;
        }

        String fill(String text, List<Object> values) {
            StringBuilder filled = new StringBuilder();
            int count = 0;
            int from = 0;
            for (int at = text.indexOf(HOLE); at >= 0; at = text.indexOf(HOLE, from)) {
                filled.append(text, from, at)
                        .append(count < values.size() ? spell(values.get(count), "shaderules_hole" + count) : "");
                from = at + HOLE.length();
                count++;
            }
            if (count != values.size()) {
                throw new IllegalArgumentException("\"" + text + "\" has " + count + " holes, but " + values.size()
                        + " values were given" + HOW_TO_FILL);
            }
            return filled.append(text, from, text.length()).toString();
        }

        private String spell(Object value, String name) {
            if (value instanceof List<?> several) {
                List<String> parts = new FastList<>();
                several.forEach(part -> parts.add(spell(part, name + "_" + parts.size())));
                return String.join(several.stream().anyMatch(Statement.class::isInstance) ? " " : ", ", parts);
            }
            if (value instanceof Statement statement) {
                fillings.put(stand(name, new Function(name, Scalar.VOID)), statement);
                return name + "();";
            }
            if (value instanceof Expression expression) {
                Variable.Kind kind = expression.type().isAbstract() ? Variable.Kind.CONST : Variable.Kind.VAR;
                fillings.put(stand(name, new Variable(name, kind, Space.FUNCTION, expression.type())), expression);
                return name;
            }
            if (value instanceof Declaration declaration) {
                stand(name, declaration);
                return name;
            }
            if (value instanceof Type type) {
                TypeName written = shop.language.typeName(type);
                if (written == null) {
                    throw new IllegalArgumentException("the type " + type + " cannot be written in this shader");
                }
                return spell(written, name);
            }
            if (value instanceof TypeName type) {
                return spellType(type, name);
            }
            if (value instanceof SourceNode) {
                throw new IllegalArgumentException("a hole cannot be filled by " + value);
            }
            return value.toString();
        }

        private String spellType(TypeName type, String name) {
            Declaration named = type.named();
            StringBuilder text = new StringBuilder(named == null ? type.name() : spell(named, name));
            List<String> arguments = new FastList<>();
            for (SourceNode part = type.firstChild(); part != null; part = part.nextSibling()) {
                SourceNode inner = part instanceof ArraySize ? part.firstChild() : part;
                String spelled = inner == null
                        ? ""
                        : inner instanceof TypeName element
                                ? spellType(element, name + "_" + arguments.size())
                                : inner instanceof Reference size
                                        ? spell(size.target(), name + "_size" + text.length())
                                        : inner.toString();
                if (part instanceof ArraySize) {
                    text.append('[').append(spelled).append(']');
                } else if (!(part instanceof Attribute)) {
                    arguments.add(spelled);
                }
            }
            return arguments.isEmpty() ? text.toString() : text + "<" + String.join(", ", arguments) + ">";
        }

        private Declaration stand(String name, Declaration declaration) {
            holes.put(name, declaration);
            return declaration;
        }

        @Override
        public @Nullable Declaration find(String name) {
            Declaration found = holes.containsKey(name) ? holes.get(name) : local(name);
            List<Declaration> global = found == null ? global(name) : List.of();
            return global.isEmpty() ? found : global.get(global.size() - 1);
        }

        @Override
        public List<Function> overloads(String name) {
            List<Declaration> named = holes.containsKey(name) ? List.of(holes.get(name)) : global(name);
            return named.stream()
                    .filter(Function.class::isInstance)
                    .map(Function.class::cast)
                    .distinct()
                    .toList();
        }

        private @Nullable Declaration local(String name) {
            Function function = place.function();
            if (function == null || !function.mayDeclare(name)) {
                return null;
            }
            for (SourceNode node = place; node != function; node = Workshop.parentOf(node)) {
                for (SourceNode before = node.previousSibling(); before != null; before = before.previousSibling()) {
                    List<? extends SourceNode> lines = before instanceof Case clause && !shop.wgsl
                            ? clause.body().statements()
                            : List.of(before);
                    for (SourceNode line : lines) {
                        for (Declaration declaration : Scopes.declaredBy(line)) {
                            if (declaration.name().equals(name)) {
                                return declaration;
                            }
                        }
                    }
                }
            }
            return null;
        }

        private List<Declaration> global(String name) {
            if (globals.isEmpty()) {
                for (SourceNode line = shop.shader.firstChild(); line != null; line = line.nextSibling()) {
                    Scopes.declaredBy(line)
                            .forEach(each -> globals.getIfAbsentPut(each.name(), FastList::new)
                                    .add(each));
                }
            }
            return globals.getOrDefault(name, FastList.newList(0));
        }
    }
}
