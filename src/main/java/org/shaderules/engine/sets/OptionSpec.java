package org.shaderules.engine.sets;

import java.util.List;
import java.util.Optional;
import org.shaderules.facts.Option;

/**
 * An option as its set declares it.
 *
 * @param name in full: {@code set.option}
 * @param type one of {@link #TYPES}
 */
public record OptionSpec(String name, String type, String byDefault, String description) {
    static final List<String> TYPES = List.of("boolean", "int", "float", "string");

    /** The fact for this value; empty if the value is not of the option's type. */
    public Optional<Option> with(String value) {
        try {
            return switch (type) {
                case "boolean" ->
                    value.equals("true") || value.equals("false")
                            ? Optional.of(new Option(name, value, value.equals("true"), 0, 0))
                            : Optional.empty();
                case "int" ->
                    Optional.of(new Option(name, value, false, Integer.parseInt(value), Integer.parseInt(value)));
                case "float" ->
                    Double.isFinite(Double.parseDouble(value))
                            ? Optional.of(new Option(name, value, false, 0, Double.parseDouble(value)))
                            : Optional.empty();
                default -> Optional.of(new Option(name, value, false, 0, 0));
            };
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** What to say of a value that {@link #with} refused. */
    public String refusal(String value) {
        String wanted = type.equals("boolean") ? "true or false" : type.equals("int") ? "a whole number" : "a number";
        return name + " takes " + wanted + ", not '" + value + "'";
    }
}
