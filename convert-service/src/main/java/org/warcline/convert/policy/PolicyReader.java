package org.warcline.convert.policy;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.primitives.Ints;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.warcline.archive.Failures;
import org.warcline.archive.provenance.Tool;
import org.warcline.convert.identify.MediaTypeIdentifier;
import org.warcline.platform.settings.loading.Quantities;
import org.warcline.platform.settings.loading.YamlFile;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads a policy: the built-in rules, with those of the operator's file added or put in their place. */
public final class PolicyReader {
    private static final List<String> FIELDS = List.of(
            "name",
            "version",
            "enabled",
            "from",
            "converter",
            "to",
            "command",
            "version-command",
            "time-limit",
            "memory-limit",
            "output-limit");
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
    private static final Pattern PRONOM_OR_FAMILY =
            Pattern.compile("(x-)?fmt/\\d+|(application|audio|font|image|model|text|video)/\\*");
    private static final Pattern MEDIA_TYPE = Pattern.compile("[a-z]+/[a-z0-9][\\w!#$&^.+-]*");

    private final Path file;
    private final ConversionLimits limits;
    private final Map<String, ConversionRule> rules = new LinkedHashMap<>();

    private PolicyReader(Path file, ConversionLimits limits) {
        this.file = file;
        this.limits = limits;
    }

    /**
     * @param limits those of a rule that sets none
     * @throws SettingsException at the first thing that is wrong
     */
    public static ConversionPolicy read(Path file, byte[] bytes, ConversionLimits limits) {
        PolicyReader reader = new PolicyReader(file, limits);
        try (InputStream builtIn = requireNonNull(PolicyReader.class.getResourceAsStream("built-in.yml"))) {
            // Looking media types up would load Tika into a process that has no other use for it.
            reader.addAll("The built-in policy", builtIn.readAllBytes(), Optional::of);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reader.addAll(file.toString(), bytes, MediaTypeIdentifier::canonical);
        return new ConversionPolicy(List.copyOf(reader.rules.values()));
    }

    private void addAll(String source, byte[] bytes, Function<String, Optional<String>> mediaTypes) {
        Node root = YamlFile.parse(source, bytes);
        if (root == null || root.getTag().equals(Tag.NULL)) {
            return;
        }
        Set<String> seen = new HashSet<>();
        for (Node node : new PolicyMapping(source, root, List.of("rules")).nodes("rules")) {
            PolicyMapping fields = new PolicyMapping(source, node, FIELDS);
            String name = fields.value(
                            "name", text -> matching(NAME, text), "up to 64 lower-case letters, digits and -")
                    .orElseThrow(() -> fields.wrong("name", "the rule has no name. Give it one"));
            if (!seen.add(name)) {
                throw fields.wrong("name", "there are two rules called " + name + ". Rename one");
            }
            if (fields.value("enabled", Quantities::flag, "true or false").orElse(true)) {
                rules.put(name, rule(name, fields, mediaTypes));
            } else if (rules.remove(name) == null && !fields.has("from")) {
                throw fields.wrong(
                        "name",
                        "there is no rule " + name + " to turn off. There are " + String.join(", ", rules.keySet()));
            }
        }
    }

    private ConversionRule rule(String name, PolicyMapping fields, Function<String, Optional<String>> mediaTypes) {
        int version = fields.value(
                        "version",
                        text -> Optional.ofNullable(Ints.tryParse(text)).filter(number -> number > 0),
                        "a whole number from 1")
                .orElse(1);
        List<String> from = fields.values(
                "from",
                text -> matching(PRONOM_OR_FAMILY, Ascii.toLowerCase(text))
                        .or(() -> mediaTypes.apply(Ascii.toLowerCase(text))),
                "a media type that Tika knows, a family such as video/*, or a PRONOM ID such as fmt/18");
        if (from.isEmpty()) {
            throw fields.wrong("from", "the rule " + name + " has no from. List the formats that it converts");
        }
        ConverterKind converter = fields.value(
                        "converter",
                        text -> Enums.getIfPresent(ConverterKind.class, Ascii.toUpperCase(text))
                                .toJavaUtil(),
                        "picture, html, text, document or command")
                .orElse(ConverterKind.COMMAND);
        String to = fields.value(
                        "to",
                        text -> matching(MEDIA_TYPE, Ascii.toLowerCase(text))
                                .map(type -> mediaTypes.apply(type).orElse(type)),
                        "a media type such as image/png")
                .orElse(converter.target());
        ConversionLimits own = new ConversionLimits(
                fields.value("time-limit", Quantities::time, Quantities.TIME_FORM)
                        .map(Duration::toMillis)
                        .orElse(limits.millis()),
                fields.value("memory-limit", Quantities::size, Quantities.SIZE_FORM)
                        .orElse(limits.memory()),
                fields.value("output-limit", Quantities::size, Quantities.SIZE_FORM)
                        .orElse(limits.output()));
        if (converter == ConverterKind.COMMAND) {
            if (!fields.has("command") || to.isEmpty()) {
                throw fields.wrong(
                        "name", "the rule " + name + " needs a converter, or else both a command and its target in to");
            }
            List<String> command = command(fields, "command");
            return new ConversionRule(name, version, from, converter, to, command, tool(fields, command), own);
        }
        for (String field : List.of("command", "version-command", "memory-limit")) {
            if (fields.has(field)) {
                throw fields.wrong(field, field + " is for a rule with no built-in converter. Remove one or the other");
            }
        }
        if (!to.equals(converter.target())) {
            throw fields.wrong(
                    "to", "this converter writes " + converter.target() + ". For anything else, give a command");
        }
        return new ConversionRule(name, version, from, converter, to, List.of(), converter.tool(), own);
    }

    private List<String> command(PolicyMapping fields, String field) {
        List<String> command = new ArrayList<>(fields.texts(field));
        if (!fields.isList(field) || command.isEmpty()) {
            throw fields.wrong(
                    field,
                    field
                            + " must be a list of a program and its arguments, such as [flac, \"{input}\"]. No shell reads it");
        }
        Path program = ProgramLocator.find(
                        command.get(0), requireNonNull(file.toAbsolutePath().getParent()))
                .orElseThrow(() -> fields.wrong(
                        field,
                        "the program \"" + command.get(0)
                                + "\" was not found, or cannot be run. Install it, or give its path"));
        command.set(0, program.toString());
        return List.copyOf(command);
    }

    private Tool tool(PolicyMapping fields, List<String> command) {
        try {
            return ProgramLocator.identify(
                    Path.of(command.get(0)),
                    fields.has("version-command") ? command(fields, "version-command") : List.of());
        } catch (IOException e) {
            throw fields.wrong(
                    "version-command",
                    "the program's version could not be found: " + Failures.describe(e) + ". Check version-command");
        }
    }

    private static Optional<String> matching(Pattern pattern, String text) {
        return Optional.of(text).filter(pattern.asMatchPredicate());
    }
}
