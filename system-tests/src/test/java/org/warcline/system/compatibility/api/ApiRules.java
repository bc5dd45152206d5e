package org.warcline.system.compatibility.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says what would no longer compile or link, in a program that was written for a released type. */
public final class ApiRules {
    private ApiRules() {}

    public static List<String> breaks(ApiType released, ClassLoader present) {
        try {
            Class<?> type = Class.forName(released.name(), false, present);
            return ApiType.isVisible(type)
                    ? breaks(released, ApiType.of(type))
                    : List.of(released.name() + " is no longer public");
        } catch (ClassNotFoundException e) {
            return List.of(released.name() + " is gone");
        }
    }

    private static List<String> breaks(ApiType released, ApiType present) {
        List<String> breaks = new ArrayList<>();
        boolean open = released.isOpen();
        changes(released.type(), List.of(present.type()), open)
                .forEach(change -> breaks.add(released.name() + " " + change));
        for (Declaration member : released.members()) {
            changes(member, present.members(), open)
                    .forEach(change -> breaks.add(released.name() + ": " + member.signature() + " " + change));
        }
        for (Declaration member : present.members()) {
            if (open
                    && member.is("abstract")
                    && find(member, released.members()).isEmpty()) {
                breaks.add(released.name() + ": " + member.signature() + " is new and abstract");
            }
        }
        return breaks;
    }

    /** A signature has the generic types and the checked exceptions, so a change of any makes it another. */
    private static List<String> changes(Declaration was, List<Declaration> present, boolean open) {
        Declaration now = find(was, present).orElse(null);
        if (now == null) {
            return List.of("is gone, or has another signature");
        }
        List<String> changes = new ArrayList<>();
        if (was.is("public") && !now.is("public")) {
            changes.add("is no longer public");
        }
        if (was.is("static") != now.is("static")) {
            changes.add(now.is("static") ? "has become static" : "is no longer static");
        }
        boolean isField = !was.signature().matches(".*\\(.*|(class|interface|enum|annotation) .*");
        for (String limit : List.of("final", "sealed", "abstract")) {
            // A caller of a type that nobody can extend does not mind these. One that assigns a field does.
            boolean matters = open
                    || isField
                    || (limit.equals("abstract") && was.signature().startsWith("class "));
            if (matters && now.is(limit) && !was.is(limit)) {
                changes.add("has become " + limit);
            }
        }
        return changes;
    }

    private static Optional<Declaration> find(Declaration wanted, List<Declaration> among) {
        return among.stream()
                .filter(other -> other.signature().equals(wanted.signature()))
                .findFirst();
    }
}
