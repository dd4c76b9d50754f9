package org.shaderules.spirv.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;

/**
 * The ids of a listing. {@code %12} is id 12. A name has a negative stand-in until the whole text is read, and then
 * takes the lowest free number.
 */
final class Ids {
    private static final int MOST_COMPARED = 10_000;

    private static final class Id {
        final String name;
        final int firstUse;
        int number;
        int definition = -1;

        Id(String name, int firstUse, int number) {
            this.name = name;
            this.firstUse = firstUse;
            this.number = number;
        }
    }

    private final Listing listing;
    private final Limits limits;
    private final int limit;
    /** The JDK's map stays fast when names are made to collide. */
    private final Map<String, Id> byName = new HashMap<>();

    private final List<Id> named = new ArrayList<>();
    private final IntObjectHashMap<String> names = new IntObjectHashMap<>();
    private int bound = 1;

    Ids(Listing listing, Limits limits) {
        this.listing = listing;
        this.limits = limits;
        limit = limits.of(Limit.ID_BOUND);
    }

    /** The number or stand-in of the id at the cursor. */
    int use(Tokens tokens) {
        return find(tokens).number;
    }

    int define(Tokens tokens) {
        Id id = find(tokens);
        if (id.definition >= 0) {
            throw tokens.fault(tokens.quoted() + " is already defined, on line "
                    + listing.origin(id.definition).line());
        }
        id.definition = tokens.position();
        return id.number;
    }

    void requireDefinitions() {
        for (Id id : named) {
            if (id.definition < 0) {
                List<String> defined = named.stream()
                        .filter(each -> each.definition >= 0 && Math.abs(each.name.length() - id.name.length()) <= 2)
                        .limit(MOST_COMPARED)
                        .map(each -> "%" + each.name)
                        .toList();
                String name = "%" + id.name;
                throw new Fault(
                        listing.origin(id.firstUse),
                        Tokens.shortened(name) + " is never defined" + Tokens.hint(name, defined));
            }
        }
    }

    void numberNames() {
        // A struct's friendly name holds its number, and would change on every round trip if the number did.
        for (Id id : named) {
            int wanted = id.name.startsWith(FriendlyNames.STRUCT) ? number(id.name, FriendlyNames.STRUCT.length()) : 0;
            if (wanted > 0 && !names.containsKey(wanted)) {
                assign(id, wanted);
            }
        }
        int free = 1;
        for (Id id : named) {
            while (names.containsKey(free)) {
                free++;
            }
            if (id.number < 0) {
                assign(id, free);
            }
        }
    }

    int resolve(int standIn) {
        return named.get(~standIn).number;
    }

    int bound() {
        return bound;
    }

    IntObjectHashMap<String> names() {
        return names;
    }

    private Id find(Tokens tokens) {
        if (!tokens.startsWith('%')) {
            throw tokens.expected("an id such as %name");
        }
        String name = tokens.textAfterSigil();
        Id id = byName.get(name);
        if (id != null) {
            return id;
        }
        if (!FriendlyNames.isLegal(name)) {
            throw tokens.fault(tokens.quoted() + " is no id: after the % come ASCII letters, digits and underscores");
        }
        if (byName.size() + 1 >= limit) {
            throw limits.passed(Limit.ID_BOUND, listing.origin(tokens.position()));
        }
        id = new Id(name, tokens.position(), ~named.size());
        byName.put(name, id);
        int number = number(name, 0);
        if (number > 0) {
            assign(id, number);
        } else {
            named.add(id);
        }
        return id;
    }

    private void assign(Id id, int number) {
        id.number = number;
        names.put(number, id.name);
        bound = Math.max(bound, number + 1);
    }

    /** Zero for what cannot be an id's number, which makes {@code %0}, {@code %07} and huge numbers mere names. */
    private int number(String name, int from) {
        long number = 0;
        for (int i = from; i < name.length(); i++) {
            int digit = name.charAt(i) - '0';
            number = number * 10 + digit;
            if (digit < 0 || digit > 9 || number == 0 || number >= limit) {
                return 0;
            }
        }
        return (int) number;
    }
}
