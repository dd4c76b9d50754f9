package org.shaderules.source.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Declaration;
import org.shaderules.source.Feature;
import org.shaderules.source.Field;
import org.shaderules.source.Function;
import org.shaderules.source.Language;
import org.shaderules.source.Named;
import org.shaderules.source.OverloadSet;
import org.shaderules.source.Parameter;
import org.shaderules.source.Prototype;
import org.shaderules.source.Reference;
import org.shaderules.source.Scopes;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Tokens;
import org.shaderules.source.TypeName;
import org.shaderules.source.Word;

/**
 * Chooses the printed name of every declaration that edits may have put in conflict. What an edit introduced gives way first;
 * an original local is renamed only where it would hide something that is now used in its scope.
 */
final class Names {
    private static final String FALLBACK = "value";

    /** A local in scope, and the one of the same name that it hides. */
    private record Binding(
            Declaration declaration,
            SourceNode scope,
            @Nullable Binding hidden) {}

    private final Language language;
    private final Tokens tokens;
    private final boolean wgsl;
    private final MutableMap<String, Declaration> globals = new UnifiedMap<>();
    /** Only for the names of functions that edits introduced. */
    private final MutableMap<String, OverloadSet> overloads = new UnifiedMap<>();

    private MutableSet<String> taken = new UnifiedSet<>();
    private ObjectIntHashMap<String> suffixes = new ObjectIntHashMap<>();
    private final MutableMap<String, Binding> visible = new UnifiedMap<>();
    private final MutableList<Binding> bindings = new FastList<>();
    private boolean globalRenamed;
    /** Whether a local got another name after some of its uses had been passed. */
    private boolean localRenamed;

    private Names(Shader shader) {
        language = shader.language();
        tokens = shader.tokens();
        wgsl = language.allows(Feature.WGSL_STATEMENTS);
    }

    static void choose(Shader shader) {
        if (!shader.touched()) {
            return;
        }
        Names names = new Names(shader);
        names.nameGlobals(shader);
        for (SourceNode line = shader.firstChild(); line != null; line = line.nextSibling()) {
            if (line.touched() || line.firstToken() == SourceNode.NONE) {
                names.nameLocals(line);
            }
        }
        if (names.globalRenamed) {
            names.touchOutdated(shader);
        }
    }

    /** The token of a node that spells a name no longer in use; {@link SourceNode#NONE} if it has none. */
    static int outdated(SourceNode node, Tokens tokens) {
        Named named = node.firstToken() == SourceNode.NONE ? null : node.asNamed();
        if (named == null) {
            return SourceNode.NONE;
        }
        Declaration declaration = named.named();
        int token = named.nameToken();
        boolean stale = declaration != null
                && token != SourceNode.NONE
                && !tokens.spelling(token).equals(declaration.printedName());
        return stale ? token : SourceNode.NONE;
    }

    private void touchOutdated(SourceNode root) {
        for (SourceNode node = root; node != null; node = node.following(root)) {
            touchIfOutdated(node);
        }
    }

    private void touchIfOutdated(SourceNode node) {
        if (!node.touched() && outdated(node, tokens) != SourceNode.NONE) {
            node.touch();
        }
    }

    private void nameGlobals(Shader shader) {
        for (SourceNode line = shader.firstChild(); line != null && !wgsl; line = line.nextSibling()) {
            if (line instanceof Function function && function.introduced()) {
                overloads.getIfAbsentPut(function.name(), OverloadSet::new);
            }
        }
        List<Declaration> introduced = new FastList<>();
        for (SourceNode line = shader.firstChild(); line != null; line = line.nextSibling()) {
            for (Declaration declaration : Scopes.declaredBy(line)) {
                if (declaration.introduced() && !(line instanceof Prototype)) {
                    introduced.add(declaration);
                } else if (!declaration.introduced() || !declaration.attached()) {
                    declaration.printAs(declaration.name());
                    claim(declaration);
                }
            }
        }
        for (Declaration declaration : introduced) {
            // A WGSL function that hid a builtin may go on doing so. In GLSL its new signature could be the builtin's.
            boolean asWritten = spelledAsWritten(declaration);
            boolean clashes = (language.reserved(declaration.name()) && !(wgsl && asWritten)) || clashes(declaration);
            declaration.printAs(
                    clashes && !declaration.name().isEmpty() ? unused(declaration.name()) : declaration.name());
            globalRenamed |= (declaration.nameToken() != SourceNode.NONE && !asWritten) || clashes;
            claim(declaration);
        }
    }

    private boolean spelledAsWritten(Declaration declaration) {
        return declaration.nameToken() != SourceNode.NONE
                && tokens.spelling(declaration.nameToken()).equals(declaration.name());
    }

    /** Of several that have one name, one that is no function is the one remembered. */
    private void claim(Declaration global) {
        OverloadSet namesakes = overloads.get(global.printedName());
        if (global instanceof Function function && namesakes != null) {
            namesakes.add(function, function.parameters());
            globals.putIfAbsent(global.printedName(), global);
        } else {
            globals.put(global.printedName(), global);
        }
    }

    /** GLSL's overloads can share a name as long as no call could mean either. */
    private boolean clashes(Declaration introduced) {
        Declaration rival = globals.get(introduced.name());
        OverloadSet rivals = overloads.get(introduced.name());
        if (rivals == null || !(rival instanceof Function) || !(introduced instanceof Function function)) {
            return rival != null;
        }
        List<Parameter> parameters = function.parameters();
        return rivals.alike(parameters).stream().anyMatch(other -> confusable(parameters, other.parameters()));
    }

    private boolean confusable(List<Parameter> these, List<Parameter> those) {
        return IntStream.range(0, these.size())
                .allMatch(i -> language.converts(
                                these.get(i).type(), those.get(i).type())
                        || language.converts(those.get(i).type(), these.get(i).type()));
    }

    private boolean free(String name) {
        return !taken.contains(name) && !globals.containsKey(name) && !language.reserved(name);
    }

    private String unused(String wanted) {
        int end = wanted.length();
        while (end > 1 && wanted.charAt(end - 1) == '_') {
            end--;
        }
        String stem = wanted.substring(0, end);
        if (language.reserved(stem + "_" + Integer.MAX_VALUE)) {
            stem = FALLBACK;
        }
        String name = wanted;
        while (!free(name)) {
            name = stem + "_" + suffixes.addToValue(stem, 1);
        }
        taken.add(name);
        return name;
    }

    private void nameLocals(SourceNode root) {
        taken = new UnifiedSet<>();
        suffixes = new ObjectIntHashMap<>();
        List<Declaration> introduced = new FastList<>();
        for (SourceNode node = root; node != null; node = node.following(root)) {
            if (node instanceof Struct struct) {
                nameFields(struct);
            }
            if (node instanceof Declaration declaration && local(declaration)) {
                declaration.printAs(declaration.name());
                if (declaration.introduced() && !declaration.name().isEmpty()) {
                    introduced.add(declaration);
                } else {
                    taken.add(declaration.name());
                }
            }
        }
        for (Declaration declaration : introduced) {
            boolean keeps = declaration instanceof Parameter
                    && !language.reserved(declaration.name())
                    && taken.add(declaration.name());
            declaration.printAs(keeps ? declaration.name() : unused(declaration.name()));
        }
        localRenamed = false;
        resolveAgain(root);
        if (localRenamed) {
            touchOutdated(root);
        }
    }

    private static boolean local(Declaration declaration) {
        return declaration instanceof Parameter || (declaration.function() != null && !(declaration instanceof Field));
    }

    private void nameFields(Struct struct) {
        List<Field> fields = struct.fields();
        MutableSet<String> names = UnifiedSet.newSet();
        fields.stream().filter(field -> !field.introduced()).forEach(field -> names.add(field.name()));
        for (Field field : fields) {
            if (field.introduced() && !field.pasted() && field.space() == Space.FUNCTION) {
                String name = field.name();
                for (int suffix = 1; !names.add(name) || (language.reservedForFields(name) && suffix < 100); suffix++) {
                    name = field.name().replaceAll("_+$", "") + "_" + suffix;
                }
                field.printAs(name);
                globalRenamed |= field.nameToken() != SourceNode.NONE;
            }
        }
    }

    /** Looks every name up as a compiler will, and renames the locals that get in the way. */
    private void resolveAgain(SourceNode root) {
        SourceNode node = root;
        while (true) {
            enter(node);
            touchIfOutdated(node);
            SourceNode next = node.firstChild();
            while (next == null) {
                leave(node);
                if (node == root) {
                    return;
                }
                next = node.nextSibling();
                if (next == null) {
                    node = Objects.requireNonNull(node.parent());
                }
            }
            node = next;
        }
    }

    private void enter(SourceNode node) {
        if (node instanceof Reference reference) {
            use(reference.target().printedName(), reference.target());
        } else if (node instanceof Call call) {
            use(call.callee().printedName(), call.callee());
        } else if (node instanceof BuiltinCall call) {
            use(call.name(), null);
        } else if (node instanceof TypeName name && name.definition() == null) {
            Declaration target = name.named();
            use(target == null ? name.name() : target.printedName(), target);
        } else if (node instanceof Word word && node.parent() instanceof TypeName) {
            use(word.text(), null);
        } else if (node instanceof Block && node.parent() instanceof Function function) {
            function.parameters().forEach(parameter -> bind(parameter, function));
        }
    }

    private void leave(SourceNode node) {
        if (node instanceof Declaration declaration && !(node instanceof Parameter) && local(declaration)) {
            bind(declaration, Scopes.scopeOf(declaration, wgsl));
        }
        while (!bindings.isEmpty() && bindings.getLast().scope == node) {
            unbind(bindings.remove(bindings.size() - 1));
        }
    }

    private void bind(Declaration declaration, SourceNode scope) {
        String name = declaration.printedName();
        Binding hidden = visible.get(name);
        if (hidden != null && hidden.scope == scope && !name.isEmpty()) {
            declaration.printAs(unused(name));
            localRenamed = true;
            return;
        }
        Binding binding = new Binding(declaration, scope, hidden);
        visible.put(name, binding);
        bindings.add(binding);
    }

    private void unbind(Binding binding) {
        String name = binding.declaration.printedName();
        Binding top = visible.get(name);
        if (top != null && top.declaration == binding.declaration) {
            expose(name, binding.hidden);
        }
    }

    private void expose(String name, @Nullable Binding binding) {
        if (binding == null) {
            visible.remove(name);
        } else {
            visible.put(name, binding);
        }
    }

    /** @param meant null for something of the language's own */
    private void use(String name, @Nullable Declaration meant) {
        for (Binding found = visible.get(name); found != null && found.declaration != meant; found = found.hidden) {
            found.declaration.printAs(unused(name));
            localRenamed = true;
            expose(name, found.hidden);
        }
        Declaration global = meant == null && wgsl ? globals.get(name) : null;
        if (global != null && global.printedName().equals(name)) {
            taken.addAll(IntStream.range(0, tokens.count())
                    .mapToObj(tokens::spelling)
                    .toList());
            global.printAs(unused(name));
            claim(global);
            globalRenamed = true;
        }
    }
}
