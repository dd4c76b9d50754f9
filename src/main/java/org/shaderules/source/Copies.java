package org.shaderules.source;

import java.util.Objects;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;

/** Copies trees. Within a copy, uses of what the original declares point at the copy's own declarations. */
public final class Copies {
    private final MutableMap<Declaration, Declaration> twins = new UnifiedMap<>();
    private boolean declaresTypes;
    private int count;

    /** A detached copy. Several made by one instance share their declarations, as the statements of one body must. */
    @SuppressWarnings("unchecked") // blank() gives a node of its own class
    public <T extends SourceNode> T of(T original) {
        SourceNode root = twin(original);
        SourceNode copy = root;
        SourceNode node = original;
        while (true) {
            SourceNode next = node.firstChild;
            while (next == null && node != original) {
                next = node.nextSibling;
                copy = Objects.requireNonNull(copy.parent);
                node = next == null ? Objects.requireNonNull(node.parent) : node;
            }
            if (next == null) {
                break;
            }
            SourceNode child = twin(next);
            copy.link(child, null);
            copy = child;
            node = next;
        }
        root.flags &= ~(SourceNode.STEP | SourceNode.PARENTHESIZED);
        if (original.parent == null || !original.parent.holdsLines()) {
            root.slotFirst = SourceNode.NONE;
            root.slotLast = SourceNode.NONE;
        }
        if (!twins.isEmpty()) {
            for (SourceNode each = root; each != null; each = each.following(root)) {
                rebind(each);
            }
        }
        return (T) root;
    }

    /** Has uses of one variable become uses of another in the copies made from now on. */
    public void redirect(Variable from, Variable to) {
        twins.put(from, to);
    }

    /** How many nodes it has made. */
    public int count() {
        return count;
    }

    private SourceNode twin(SourceNode node) {
        SourceNode copy = node.blank();
        count++;
        copy.firstToken = node.firstToken;
        copy.lastToken = node.lastToken;
        copy.slotFirst = node.slotFirst;
        copy.slotLast = node.slotLast;
        copy.flags = (node.flags & ~SourceNode.ATTACHED) | SourceNode.PASTED;
        if (node instanceof Expression expression) {
            ((Expression) copy).setType(expression.type());
        } else if (node instanceof Statement statement) {
            ((Statement) copy).remarks = statement.remarks;
        } else if (node instanceof Declaration declaration) {
            ((Declaration) copy).nameToken = declaration.nameToken;
            twins.put(declaration, (Declaration) copy);
            declaresTypes |= node instanceof Struct;
        }
        return copy;
    }

    private void rebind(SourceNode node) {
        Declaration used = Upkeep.used(node);
        Declaration twin = used == null ? null : twins.get(used);
        if (node instanceof Reference reference && twin instanceof Variable variable) {
            reference.resolve(variable);
        } else if (node instanceof Member member && twin instanceof Field field) {
            member.resolve(field);
        } else if (node instanceof TypeName name) {
            name.resolve(retyped(name.type()), twin != null ? twin : used);
        } else if (node instanceof Variable variable) {
            variable.setType(retyped(variable.type()));
        }
        if (node instanceof Expression expression) {
            expression.setType(retyped(expression.type()));
        }
    }

    private Type retyped(Type type) {
        if (declaresTypes && type instanceof ArrayType array) {
            return new ArrayType(retyped(array.element()), array.length(), array.size());
        }
        return declaresTypes && type instanceof Struct struct && twins.get(struct) instanceof Struct twin ? twin : type;
    }
}
