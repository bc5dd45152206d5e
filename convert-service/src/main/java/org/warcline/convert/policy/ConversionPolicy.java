package org.warcline.convert.policy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The rules in force. */
public record ConversionPolicy(List<ConversionRule> rules) {
    /** Raised when Warcline reads payloads otherwise, so that derive looks at what was made before. */
    private static final int READING = 2;

    /** Changes with whatever changes the work that must be done: the rules' names, versions and formats. */
    public String version() {
        String essence = rules.stream()
                .map(rule -> rule.name() + " " + rule.version() + " " + new TreeSet<>(rule.from()))
                .sorted()
                .collect(Collectors.joining("\n"));
        return Hashing.sha256()
                .hashString(READING + "\n" + essence, UTF_8)
                .toString()
                .substring(0, 12);
    }
}
