package org.warcline.index.search.text;

import java.util.List;
import java.util.Set;

/** Which documents of the text index are meant. Each back end turns it into a query of its own. */
public sealed interface Condition {
    /** There is at least one that must hold. */
    record All(List<Condition> required, List<Condition> forbidden) implements Condition {}

    record Any(List<Condition> choices) implements Condition {}

    record HasTerm(SearchField field, Set<String> anyOf) implements Condition {}

    record HasPhrase(SearchDocument.Words field, String phrase) implements Condition {}

    /** Both timestamps are included. */
    record During(long first, long last) implements Condition {}

    /** It has the payload of some document that meets the other condition. */
    record SharesPayload(Condition other) implements Condition {}

    static Condition all(Condition... required) {
        return new All(List.of(required), List.of());
    }

    static Condition is(SearchField field, String value) {
        return new HasTerm(field, Set.of(value));
    }
}
