package org.shaderules.engine.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Item.Kind;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.Stratum;
import org.shaderules.engine.sets.Words;
import org.shaderules.ir.NearNames;

/** Refuses rules that Drools would compile, but that would then silently not do what they say. */
final class Laws {
    private static final List<String> ATTRIBUTES = List.of("salience", "enabled");

    private Laws() {}

    /** What depends on more than the text that the cache's key covers, so it is checked on every load. */
    static void checkText(Unit unit) {
        Map<String, Item> named = new HashMap<>();
        for (Unit base : unit.bases()) {
            // Drools finds a query by its name alone, whatever its package.
            base.set().items(unit.dialect()).stream()
                    .filter(item -> item.kind() == Kind.QUERY)
                    .forEach(item -> named.put(item.kind() + item.name(), item));
        }
        for (Item item : unit.set().items(unit.dialect())) {
            Item earlier = item.kind() == Kind.IMPORT ? null : named.put(item.kind() + item.name(), item);
            if (earlier != null && item.kind() != Kind.FUNCTION) {
                throw new RuleFault(
                        item.originAt(0),
                        "the name " + item.name() + " is taken, at "
                                + earlier.originAt(0).file() + ":"
                                + earlier.originAt(0).line());
            }
            checkOptionNames(item, unit);
        }
    }

    private static void checkOptionNames(Item item, Unit unit) {
        String code = item.code();
        for (int at = Words.find(code, "Option", 0); at >= 0; at = Words.find(code, "Option", at + 1)) {
            int quote = code.indexOf('"', at);
            if (quote >= 0 && code.substring(at, quote).replace(" ", "").equals("Option(name==")) {
                String name = item.text().substring(quote + 1, code.indexOf('"', quote + 1));
                if (!unit.set().reachableOptions().containsKey(name)) {
                    throw new RuleFault(
                            item.originAt(quote),
                            NearNames.unknown(
                                    "option",
                                    name,
                                    unit.set().reachableOptions().keySet()));
                }
            }
        }
    }

    static void checkRules(PackageDescr parsed, Source source, Vocabulary vocabulary) {
        for (RuleDescr rule : parsed.getRules()) {
            for (Item item : source.items()) {
                if (item.kind() == Kind.RULE && item.name().equals(rule.getName())) {
                    rule.getAttributes().values().forEach(attribute -> checkAttribute(attribute, item));
                    new PatternCheck(rule, item, vocabulary).certain().ifPresent(fault -> {
                        throw fault;
                    });
                }
            }
        }
    }

    private static void checkAttribute(AttributeDescr attribute, Item item) {
        String name = attribute.getName();
        int at = Math.max(0, item.code().indexOf(name));
        if (!ATTRIBUTES.contains(name)) {
            String advice = name.equals("no-loop") || name.equals("lock-on-active")
                    ? "it does not see edits. Write a condition that the action makes false, or declare `once`"
                    : "the strata order the rules";
            throw new RuleFault(item.originAt(at), name + " is not supported: " + advice);
        }
        String value = attribute.getValue().strip();
        if (name.equals("salience")
                && !(value.matches("-?\\d{1,2}") && Math.abs(Integer.parseInt(value)) <= Stratum.REACH)) {
            throw new RuleFault(
                    item.originAt(at),
                    "salience is a number from -" + Stratum.REACH + " to " + Stratum.REACH
                            + "; to move a rule further, put it in another stratum");
        }
    }
}
