package org.shaderules.source;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** The root of the tree: one file, in one configuration. */
public final class Shader extends SourceNode {
    /** The tokens of a module-scope declaration that has left its place; {@code deleted} if its comments went with it. */
    public record Vacancy(int first, int last, boolean deleted) {}

    private final Language language;
    private final Tokens tokens;
    private final CallGraph callGraph = new CallGraph();
    private final List<String> directives = new FastList<>(0);
    private final List<String> droppedExtensions = new FastList<>(0);
    final MutableList<Vacancy> vacancies = new FastList<>(0);

    @Nullable
    String newVersion;

    final Set<Function> entryPoints = new LinkedHashSet<>();
    /** Whether the text that was read switches each on. A rule may ask once for every node. */
    final Map<String, Boolean> extensionsAsRead = new HashMap<>();

    int globals;
    /** Rises when an edit gives a function an effect that it did not have. */
    int effectsEpoch;
    /** Rises when an edit may have changed the value of a constant or the precision of a variable. */
    int declarationsEpoch;
    /** Whether {@link LongChains} has remembered anything. */
    boolean hasLongChains;

    /** The declarations are added as children, and then {@link #finish} is called. */
    public Shader(Language language, Tokens tokens) {
        this.language = language;
        this.tokens = tokens;
    }

    /** Ends parsing: every name is resolved and every expression typed. */
    @Internal
    public void finish() {
        at(0, tokens.count() - 2);
        for (SourceNode node = this; node != null; node = node.following(this)) {
            Upkeep.enter(node, this);
        }
    }

    @Internal
    public Language language() {
        return language;
    }

    @Internal
    public Tokens tokens() {
        return tokens;
    }

    /** Whether it has no entry point, so that all its functions count as exported. */
    public boolean library() {
        return entryPoints.isEmpty();
    }

    /** Whether it has exactly one entry point, as a file of several stages does not. */
    public boolean oneEntryPoint() {
        return entryPoints.size() == 1;
    }

    /** Its first entry point. */
    public @Nullable Function entryPoint() {
        return entryPoints.isEmpty() ? null : entryPoints.iterator().next();
    }

    /** The stage of its first entry point. */
    public @Nullable String stage() {
        Function entryPoint = entryPoint();
        return entryPoint == null ? null : entryPoint.stage();
    }

    /** The number after GLSL's {@code #version}, as it was read; 0 where there is none. */
    public int version() {
        return language.version();
    }

    /** Whether it is GLSL ES. */
    public boolean embedded() {
        return language.embedded();
    }

    public boolean wgsl() {
        return language.allows(Feature.WGSL_STATEMENTS);
    }

    /** Whether an {@code #extension} line, or in WGSL {@code enable}, switches this on. */
    public boolean hasExtension(String name) {
        return Extensions.has(this, name);
    }

    List<String> droppedExtensions() {
        return droppedExtensions;
    }

    /** Whether a local variable of a type can be declared and assigned. */
    public boolean canStore(Type type) {
        return type != Scalar.VOID && !type.opaque() && language.typeName(type) != null && language.copyable(type);
    }

    /** What an edit has put after {@code #version}; null while the line is as it was written. */
    @Internal
    public @Nullable String newVersion() {
        return newVersion;
    }

    /** The functions that it defines. */
    public List<Function> functions() {
        return children(Function.class);
    }

    /** The directive lines that edits have added, to stand after {@code #version}. */
    @Internal
    public List<String> addedDirectives() {
        return directives;
    }

    /** In the order of their tokens. */
    @Internal
    public List<Vacancy> vacancies() {
        return vacancies.toSortedListBy(Vacancy::first);
    }

    CallGraph callGraph() {
        return callGraph;
    }

    @Override
    @Internal
    public boolean holdsLines() {
        return true;
    }

    @Override
    protected SourceNode blank() {
        throw new IllegalArgumentException("a whole shader cannot be copied");
    }
}
