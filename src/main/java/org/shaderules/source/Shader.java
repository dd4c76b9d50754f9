package org.shaderules.source;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;

/** The root of the tree: one file, in one configuration. */
public final class Shader extends SourceNode {
    /** The tokens of a module-scope declaration that has left its place; {@code deleted} if its comments went with it. */
    public record Vacancy(int first, int last, boolean deleted) {}

    private final Language language;
    private final Tokens tokens;
    private final CallGraph callGraph = new CallGraph();
    private final List<String> directives = new FastList<>(0);
    final MutableList<Vacancy> vacancies = new FastList<>(0);
    int entryPoints;
    int globals;

    /** The declarations are added as children, and then {@link #finish} is called. */
    public Shader(Language language, Tokens tokens) {
        this.language = language;
        this.tokens = tokens;
    }

    /** Ends parsing: every name is resolved and every expression typed. */
    public void finish() {
        at(0, tokens.count() - 2);
        for (SourceNode node = this; node != null; node = node.following(this)) {
            Upkeep.enter(node, this);
        }
    }

    public Language language() {
        return language;
    }

    public Tokens tokens() {
        return tokens;
    }

    /** Whether it has no entry point, so that all its functions count as exported. */
    public boolean library() {
        return entryPoints == 0;
    }

    /** The functions that it defines. */
    public List<Function> functions() {
        return children(Function.class);
    }

    /** The directive lines that edits have added, to stand after {@code #version}. */
    public List<String> addedDirectives() {
        return directives;
    }

    /** In the order of their tokens. */
    public List<Vacancy> vacancies() {
        return vacancies.toSortedListBy(Vacancy::first);
    }

    CallGraph callGraph() {
        return callGraph;
    }

    @Override
    public boolean holdsLines() {
        return true;
    }

    @Override
    protected SourceNode blank() {
        throw new IllegalArgumentException("a whole shader cannot be copied");
    }
}
