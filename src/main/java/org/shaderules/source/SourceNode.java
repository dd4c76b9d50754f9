package org.shaderules.source;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Origin;
import org.shaderules.ir.Seated;

/**
 * A node of the tree. Its children are linked in source order, so that every walk is a loop and needs no stack. A parser
 * builds with constructors, {@link #add} and {@link #at}; once a node is in a {@link Shader}, only {@link Changes} alters it.
 */
public abstract class SourceNode extends Seated {
    /** In place of a token index. */
    public static final int NONE = -1;

    static final int ATTACHED = 1;
    static final int TOUCHED = 2;
    static final int RESHAPED = 4;
    static final int PARENTHESIZED = 8;
    static final int STEP = 16;
    static final int MOVED = 32;
    static final int PASTED = 64;
    static final int INTRODUCED = 128;

    @Nullable
    SourceNode parent;

    @Nullable
    SourceNode firstChild;

    @Nullable
    SourceNode lastChild;

    @Nullable
    SourceNode nextSibling;

    @Nullable
    SourceNode previousSibling;

    @Nullable
    Shader shader;

    @Nullable
    Function function;

    int firstToken = NONE;
    int lastToken = NONE;
    int slotFirst = NONE;
    int slotLast = NONE;
    int flags;

    /** A node like this one with no children, no span and no parent. */
    protected abstract SourceNode blank();

    /** Appends a child to a node that is still being built. Null is no child. */
    @Internal
    public final void add(@Nullable SourceNode child) {
        if (child != null) {
            link(child, null);
        }
    }

    @Internal
    public final void addAll(List<? extends SourceNode> children) {
        for (int i = 0; i < children.size(); i++) {
            link(children.get(i), null);
        }
    }

    /** Gives a parsed node its first and last token. */
    @Internal
    public final void at(int first, int last) {
        firstToken = first;
        lastToken = last;
        slotFirst = first;
        slotLast = last;
    }

    final void link(SourceNode child, @Nullable SourceNode before) {
        if (child.parent != null) {
            throw new IllegalArgumentException("this " + child.shape() + " already has a place; use a copy");
        }
        SourceNode after = before == null ? lastChild : before.previousSibling;
        child.parent = this;
        child.previousSibling = after;
        child.nextSibling = before;
        if (after == null) {
            firstChild = child;
        } else {
            after.nextSibling = child;
        }
        if (before == null) {
            lastChild = child;
        } else {
            before.previousSibling = child;
        }
    }

    final void unlink() {
        SourceNode from = Objects.requireNonNull(parent);
        if (previousSibling == null) {
            from.firstChild = nextSibling;
        } else {
            previousSibling.nextSibling = nextSibling;
        }
        if (nextSibling == null) {
            from.lastChild = previousSibling;
        } else {
            nextSibling.previousSibling = previousSibling;
        }
        parent = null;
        previousSibling = null;
        nextSibling = null;
    }

    public final @Nullable SourceNode parent() {
        return parent;
    }

    @Internal
    public final @Nullable SourceNode firstChild() {
        return firstChild;
    }

    @Internal
    public final @Nullable SourceNode lastChild() {
        return lastChild;
    }

    @Internal
    public final @Nullable SourceNode nextSibling() {
        return nextSibling;
    }

    @Internal
    public final @Nullable SourceNode previousSibling() {
        return previousSibling;
    }

    /** The first child of a class. */
    public final <T> @Nullable T child(Class<T> type) {
        for (SourceNode child = firstChild; child != null; child = child.nextSibling) {
            if (type.isInstance(child)) {
                return type.cast(child);
            }
        }
        return null;
    }

    /** The children of a class, in a new list. */
    public final <T> List<T> children(Class<T> type) {
        List<T> found = new FastList<>();
        for (SourceNode child = firstChild; child != null; child = child.nextSibling) {
            if (type.isInstance(child)) {
                found.add(type.cast(child));
            }
        }
        return found;
    }

    /** The node after this one in a walk of {@code root} that visits parents first; null at its end. */
    @Internal
    public final @Nullable SourceNode following(SourceNode root) {
        return firstChild != null ? firstChild : skipping(root);
    }

    /** The same as {@link #following}, past this node's children. */
    @Internal
    public final @Nullable SourceNode skipping(SourceNode root) {
        for (SourceNode node = this; node != null && node != root; node = node.parent) {
            if (node.nextSibling != null) {
                return node.nextSibling;
            }
        }
        return null;
    }

    /** The same as {@link #following}, but with the last child first: the reverse of the order of evaluation. */
    @Internal
    public final @Nullable SourceNode preceding(SourceNode root) {
        if (lastChild != null) {
            return lastChild;
        }
        for (SourceNode node = this; node != null && node != root; node = node.parent) {
            if (node.previousSibling != null) {
                return node.previousSibling;
            }
        }
        return null;
    }

    /** This node and those within it that are of a class, parents first, in a new list. */
    public final <T> List<T> all(Class<T> type) {
        List<T> found = new FastList<>();
        for (SourceNode node = this; node != null; node = node.following(this)) {
            if (type.isInstance(node)) {
                found.add(type.cast(node));
            }
        }
        return found;
    }

    /** The parent, or for the first operand of a long chain such as a sum, the top of that chain. */
    final @Nullable SourceNode above() {
        return parent instanceof Binary chain && chain.firstChild == this ? chain.top() : parent;
    }

    /** The nearest node of a class around this one. It need not find the inner links of a chain of operators. */
    public final <T> @Nullable T enclosing(Class<T> type) {
        for (SourceNode node = above(); node != null; node = node.above()) {
            if (type.isInstance(node)) {
                return type.cast(node);
            }
        }
        return null;
    }

    /** Whether this node is {@code other} or lies inside it. */
    public final boolean within(SourceNode other) {
        SourceNode node = this;
        while (node != null && node != other) {
            node = node.parent;
        }
        return node != null;
    }

    /** The function that it lies in; null at module scope. */
    public final @Nullable Function function() {
        return function;
    }

    /** The nearest loop around it. */
    public final @Nullable Loop loop() {
        return enclosing(Loop.class);
    }

    public final Shader shader() {
        return Objects.requireNonNull(shader, "the node has not been placed in a shader yet");
    }

    /** Whether it is part of a shader now. */
    @Internal
    public final boolean attached() {
        return (flags & ATTACHED) != 0;
    }

    /** Its qualifiers and attributes. */
    public List<Attribute> attributes() {
        return children(Attribute.class);
    }

    public final @Nullable Attribute attribute(String name) {
        for (Attribute attribute : attributes()) {
            if (attribute.name().equals(name)) {
                return attribute;
            }
        }
        return null;
    }

    public final boolean has(String attribute) {
        return attribute(attribute) != null;
    }

    /** The first token that it was parsed from; {@link #NONE} for a new node. A copy has its original's tokens. */
    @Internal
    public final int firstToken() {
        return firstToken;
    }

    @Internal
    public final int lastToken() {
        return lastToken;
    }

    /**
     * The first of the parent's tokens that this node stands in for. In a list of statements or declarations it is the
     * token whose leading comments the node owns, and {@link #slotLast} the one whose trailing comment it owns.
     */
    @Internal
    public final int slotFirst() {
        return slotFirst;
    }

    @Internal
    public final int slotLast() {
        return slotLast;
    }

    /** Whether an edit reached it or anything inside it. */
    @Internal
    public final boolean touched() {
        return (flags & TOUCHED) != 0;
    }

    /** Whether it gained or lost a part, so that its own tokens no longer spell it. */
    @Internal
    public final boolean reshaped() {
        return (flags & RESHAPED) != 0;
    }

    /** Whether it is a line whose leading comments have left the list in which they were written. */
    @Internal
    public final boolean moved() {
        return (flags & MOVED) != 0;
    }

    /** Whether it is a copy, or part of one, so that its tokens are printed more than once or away from their place. */
    @Internal
    public final boolean pasted() {
        return (flags & PASTED) != 0;
    }

    /** Itself if it spells a name. A failed test for an interface is too slow to make of every node. */
    @Internal
    public final @Nullable Named asNamed() {
        boolean named = this instanceof Reference
                || this instanceof Member
                || this instanceof TypeName
                || this instanceof Call
                || this instanceof Declaration
                || this instanceof Prototype;
        return named ? (Named) this : null;
    }

    /** Whether its children are lines, which own the comments around them. */
    @Internal
    public boolean holdsLines() {
        return false;
    }

    /** Makes the printer look inside this node, and so inside all those around it. */
    @Internal
    public final void touch() {
        flags |= TOUCHED;
        for (SourceNode node = parent; node != null && !node.touched(); node = node.parent) {
            node.flags |= TOUCHED;
        }
    }

    @Override
    public Origin origin() {
        for (SourceNode node = this; node != null && shader != null; node = node.parent) {
            int token = node.firstToken != NONE ? node.firstToken : node.slotFirst;
            if (token != NONE) {
                return shader.tokens().origin(token);
            }
        }
        return Origin.UNKNOWN;
    }

    final String shape() {
        return getClass().getSimpleName();
    }

    @Override
    public String toString() {
        return shape();
    }

    static Expression operand(@Nullable SourceNode child) {
        return (Expression) Objects.requireNonNull(child, "an operand has been taken away");
    }
}
