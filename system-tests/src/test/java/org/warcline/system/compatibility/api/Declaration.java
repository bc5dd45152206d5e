package org.warcline.system.compatibility.api;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A line of an API listing: a type, or one of its supertypes, fields, constructors and methods. */
record Declaration(List<String> modifiers, String signature) {
    private static final Set<String> MODIFIERS = Set.of("public", "protected", "abstract", "static", "final", "sealed");

    static Declaration parse(String line) {
        List<String> words = List.of(line.strip().split(" "));
        List<String> modifiers = words.stream().takeWhile(MODIFIERS::contains).toList();
        return new Declaration(modifiers, String.join(" ", words.subList(modifiers.size(), words.size())));
    }

    static Declaration of(int modifiers, String signature) {
        List<String> words = Stream.of(Modifier.toString(modifiers).split(" "))
                .filter(MODIFIERS::contains)
                .toList();
        return new Declaration(words, signature.replace("java.lang.", "").strip());
    }

    boolean is(String modifier) {
        return modifiers.contains(modifier);
    }

    @Override
    public String toString() {
        return (String.join(" ", modifiers) + " " + signature).strip();
    }
}
