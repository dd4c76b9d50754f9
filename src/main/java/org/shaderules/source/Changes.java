package org.shaderules.source;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.EditListener;

/**
 * The few primitive edits that all others are made of. They keep the tree's counts and flags right and report to the rules.
 * They work on detached nodes too, and then report nothing.
 */
public final class Changes {
    private static final int NONE = SourceNode.NONE;

    private final Shader shader;
    private final Notices notices;

    public Changes(Shader shader) {
        this.shader = shader;
        notices = new Notices(shader);
    }

    /** Reports every wanted node as added, and from then on each edit. */
    public void begin(EditListener listener) {
        notices.begin(listener);
    }

    /** Has something told whenever the shader changes, with the node that was renamed, or gained or lost a child. */
    public void watch(Consumer<SourceNode> watcher) {
        notices.watchers.add(watcher);
    }

    /** Puts a detached node among the children of another: before one of them, or with null at the end. */
    public <T extends SourceNode> T insert(SourceNode parent, T node, @Nullable SourceNode before) {
        if (parent.holdsLines()) {
            node.flags |= SourceNode.MOVED;
        }
        reshape(parent);
        attach(parent, node, before);
        return node;
    }

    /** Detaches a node. A line keeps its comments. */
    public <T extends SourceNode> T take(T node) {
        SourceNode parent = node.parent;
        if (parent != null) {
            if (parent instanceof Shader) {
                vacate(node, false);
            }
            reshape(parent);
            detach(node);
            if (!parent.holdsLines()) {
                node.slotFirst = NONE;
                node.slotLast = NONE;
            }
        }
        return node;
    }

    /** Puts one module-scope line right after another. Rules are told nothing, since all that they see of it stays true. */
    public void moveAfter(SourceNode line, SourceNode above) {
        vacate(line, false);
        line.flags |= SourceNode.MOVED;
        line.unlink();
        shader.link(line, above.nextSibling);
        reshape(shader);
    }

    /** Detaches a module-scope declaration for good, with the comments in it and right above it. */
    public void delete(SourceNode line) {
        if (line.moved()) {
            shader.vacancies.removeIf(vacancy -> vacancy.first() == line.slotFirst);
        }
        line.flags &= ~SourceNode.MOVED;
        if (line.parent == shader) {
            vacate(line, true);
        }
        reshape(Objects.requireNonNull(line.parent));
        detach(line);
        if (line instanceof Prototype prototype) {
            prototype.named().prototypes.remove(prototype);
        }
    }

    private void vacate(SourceNode line, boolean deleted) {
        if (line.slotFirst != NONE && !line.moved()) {
            shader.vacancies.add(new Shader.Vacancy(line.slotFirst, Math.max(line.slotFirst, line.slotLast), deleted));
        }
    }

    /** Puts a detached node in the place of another, whose comments and surrounding tokens it inherits. */
    public <T extends SourceNode> T replace(SourceNode old, T node) {
        SourceNode parent = Objects.requireNonNull(old.parent, "the node to replace has no place");
        SourceNode before = old.nextSibling;
        if (node instanceof Statement statement && parent.holdsLines()) {
            demoteLead(statement);
            statement.remarks = joined(((Statement) old).remarks, statement.remarks);
            ((Statement) old).remarks = List.of();
        } else if (node instanceof Statement && !(node instanceof Block)) {
            // Its own tokens end in a semicolon, which a loop's header supplies itself.
            node.flags |= SourceNode.RESHAPED | SourceNode.TOUCHED;
        }
        int inherited = SourceNode.STEP | SourceNode.MOVED;
        node.flags = (node.flags & ~inherited & ~SourceNode.PARENTHESIZED) | (old.flags & inherited);
        node.slotFirst = old.slotFirst;
        node.slotLast = old.slotLast;
        detach(old);
        old.slotFirst = NONE;
        old.slotLast = NONE;
        parent.touch();
        attach(parent, node, before);
        return node;
    }

    /** Gives the comments above one line to another that has been put before it. */
    public void handLead(Statement from, Statement to) {
        if (from.slotFirst != NONE) {
            demoteLead(to);
            to.slotFirst = from.slotFirst;
            to.flags = (to.flags & ~SourceNode.MOVED) | (from.flags & SourceNode.MOVED);
            from.slotFirst = NONE;
        }
        to.remarks = joined(from.remarks, to.remarks);
        from.remarks = List.of();
    }

    /** Gives the comment after one line to another, unless that has its own. */
    public void handTrail(Statement from, Statement to) {
        if (to.slotLast == NONE) {
            to.slotLast = from.slotLast;
        } else if (from.slotLast != NONE) {
            remark(to, List.of(new Remark(from.slotLast + 1, Remark.Part.TRAILING)));
        }
        from.slotLast = NONE;
    }

    /** Has the comment after a line printed above it instead. */
    public void raiseTrail(Statement line) {
        if (line.slotLast != NONE && shader.tokens().mayFollowComment(line.slotLast + 1)) {
            remark(line, List.of(new Remark(line.slotLast + 1, Remark.Part.TRAILING)));
            line.slotLast = NONE;
        }
    }

    private static void demoteLead(Statement line) {
        if (line.slotFirst != NONE) {
            line.remarks = joined(List.of(new Remark(line.slotFirst, Remark.Part.LEADING)), line.remarks);
            line.slotFirst = NONE;
        }
    }

    /** Has comments from elsewhere printed above a statement, before its own. */
    public void remarkFirst(Statement line, List<Remark> remarks) {
        if (!remarks.isEmpty()) {
            demoteLead(line);
            line.remarks = joined(remarks, line.remarks);
            line.touch();
        }
    }

    /** Has comments from elsewhere printed right above a statement. */
    public void remark(Statement line, List<Remark> remarks) {
        if (!remarks.isEmpty()) {
            line.remarks = joined(line.remarks, remarks);
            line.touch();
        }
    }

    private static List<Remark> joined(List<Remark> first, List<Remark> second) {
        return first.isEmpty()
                ? second
                : second.isEmpty()
                        ? first
                        : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Has a node laid out afresh. */
    public void reshape(SourceNode node) {
        node.flags |= SourceNode.RESHAPED;
        node.touch();
    }

    private void attach(SourceNode parent, SourceNode root, @Nullable SourceNode before) {
        if (!parent.attached()) {
            parent.link(root, before);
            return;
        }
        int state = notices.before(parent);
        parent.link(root, before);
        for (SourceNode node = root; node != null; node = node.following(root)) {
            Upkeep.enter(node, shader);
            notices.entered(node);
        }
        Function function = root.function;
        if (function != null
                && function.footprint != null
                && function.footprintEpoch == shader.effectsEpoch
                && !function.footprint.covers(Footprint.of(root))) {
            shader.effectsEpoch++;
        }
        notices.after(parent, root, root.previousSibling, before, state);
    }

    private void detach(SourceNode root) {
        SourceNode parent = Objects.requireNonNull(root.parent);
        root.flags &= ~(SourceNode.STEP | SourceNode.PARENTHESIZED);
        if (!parent.attached()) {
            root.unlink();
            return;
        }
        int state = notices.before(parent);
        SourceNode previous = root.previousSibling;
        SourceNode next = root.nextSibling;
        for (SourceNode node = root; node != null; node = node.following(root)) {
            Upkeep.leave(node);
            notices.left(node);
        }
        root.unlink();
        notices.after(parent, root, previous, next, state);
    }

    /** Renames a declaration, and so all its uses. */
    public void rename(Declaration declaration, String name) {
        declaration.name = name;
        declaration.printAs(name);
        declaration.flags |= SourceNode.INTRODUCED;
        if (declaration.function != null) {
            declaration.function.noteLocal(declaration);
        }
        SourceNode scope = declaration.function != null ? declaration.function : shader;
        for (SourceNode node = scope; node != null; node = node.following(scope)) {
            if (node == declaration
                    || Upkeep.used(node) == declaration
                    || (node instanceof Prototype prototype && prototype.named() == declaration)) {
                node.touch();
                notices.changed(node);
            }
        }
        notices.tellWatchers(declaration);
    }

    /** Reports that some property of a node now has another value. */
    public void changed(SourceNode node) {
        notices.changed(node);
    }

    /** Has a GLSL extension required, after {@code #version} if no line does, or has its lines left out. */
    public void setExtension(String name, boolean wanted) {
        shader.droppedExtensions().remove(name);
        if (!wanted) {
            shader.addedDirectives().remove(Extensions.requiring(name));
            shader.droppedExtensions().add(name);
        } else if (!shader.hasExtension(name)) {
            shader.addedDirectives().add(Extensions.requiring(name));
        }
        shader.touch();
    }

    public void setVersion(String version) {
        shader.newVersion = version;
        shader.touch();
    }

    /** Makes a node that was parsed from other text into a new one, with no tokens. */
    public static void forgetTokens(SourceNode root) {
        for (SourceNode node = root; node != null; node = node.following(root)) {
            node.at(NONE, NONE);
            if (node instanceof Declaration declaration) {
                declaration.nameToken = NONE;
            }
        }
    }
}
