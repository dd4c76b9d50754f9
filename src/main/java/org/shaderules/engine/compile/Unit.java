package org.shaderules.engine.compile;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Item.Kind;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.ir.Dialect;

/** What is compiled in one go: one set's own rules, for one dialect. */
public record Unit(RuleSet set, Dialect dialect) {
    /** Users' sets have a tree of their own, so that a copy of a built-in set does not meet its classes. */
    public String packageName() {
        StringBuilder name = new StringBuilder(set.builtIn() ? "org.shaderules.rules." : "org.shaderules.userrules.");
        name.append(dialect.key()).append(".set_");
        for (char c : set.name().toCharArray()) {
            if (c < 128 && Character.isLetterOrDigit(c)) {
                name.append(c);
            } else {
                name.append('_').append(c == '-' ? "" : Integer.toHexString(c));
            }
        }
        return name.toString();
    }

    /** The class that Drools generates to describe the rules. */
    public String modelClass() {
        return packageName() + ".Rules";
    }

    public boolean isEmpty() {
        return set.items(dialect).isEmpty();
    }

    /** The units of the sets that it builds on, each after those it builds on in turn. */
    public List<Unit> bases() {
        List<Unit> bases = new ArrayList<>();
        for (RuleSet base : set.loadedWith(dialect).keySet()) {
            if (!base.equals(set)) {
                bases.add(new Unit(base, dialect));
            }
        }
        return bases;
    }

    /** Its own items, and the imports and functions of its bases, in the order that DRL wants. */
    List<Item> items() {
        List<Item> items = new ArrayList<>(set.items(dialect));
        Set<String> functions = new HashSet<>();
        items.stream().filter(item -> item.kind() == Kind.FUNCTION).forEach(item -> functions.add(item.name()));
        for (Unit base : bases()) {
            for (Item item : base.set.items(dialect)) {
                if (item.kind() == Kind.IMPORT || (item.kind() == Kind.FUNCTION && functions.add(item.name()))) {
                    items.add(item);
                }
            }
        }
        items.sort(Comparator.comparing(Item::kind));
        return items;
    }
}
