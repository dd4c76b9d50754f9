package org.shaderules.ir;

import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.map.ImmutableMap;

/** The value of every {@link Limit} for one run. */
public record Limits(ImmutableMap<Limit, Integer> chosen) {
    public static final Limits DEFAULT = new Limits(Maps.immutable.empty());

    public Limits with(Limit limit, int value) {
        return new Limits(chosen.newWithKeyValue(limit, value));
    }

    public int of(Limit limit) {
        Integer value = chosen.get(limit);
        return value == null ? limit.byDefault() : value;
    }

    /** Refuses an amount that is past a limit. */
    public void require(Limit limit, long amount) {
        if (amount > of(limit)) {
            throw passed(limit, Origin.UNKNOWN);
        }
    }

    /** The same, but for an input of any size: what we wrote ourselves can always be read again. */
    public Limits forAnySize() {
        return with(Limit.INPUT_BYTES, Integer.MAX_VALUE).with(Limit.SOURCE_BYTES, Integer.MAX_VALUE);
    }

    /** The refusal to throw once {@code limit} is passed. */
    public Fault passed(Limit limit, Origin origin) {
        return new Fault(
                origin,
                "more than " + of(limit) + " " + limit.unit() + "; raise it with --limit " + limit.key() + "=N");
    }
}
