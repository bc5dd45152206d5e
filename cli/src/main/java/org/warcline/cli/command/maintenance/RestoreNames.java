package org.warcline.cli.command.maintenance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.warcline.archive.receipt.Accepted;
import org.warcline.archive.receipt.Receipt;

/** Chooses the submissions to restore and the name that each gets. */
final class RestoreNames {
    private static final Pattern EXTENSIONS = Pattern.compile("(\\.[A-Za-z]{1,5}){0,3}$");

    /** @param isExact whether the archive can give it back byte for byte */
    record Wanted(Accepted submission, String name, boolean isExact) {}

    private RestoreNames() {}

    /** Whether a NAME of the command line means this name of a submission: it is the name, or the start of the ID. */
    static boolean means(String asked, Receipt receipt, String name) {
        return asked.equals(name)
                || (receipt.accepted().hasIdFrom(asked)
                        && name.equals(receipt.accepted().name()));
    }

    /** Every name that was asked for, or with none every name. Those that clash, in any case, get their IDs. */
    static List<Wanted> choose(List<Receipt> receipts, List<String> asked) {
        List<Wanted> wanted = new ArrayList<>();
        for (Receipt receipt : receipts) {
            for (String name : receipt.names()) {
                if (asked.isEmpty() || asked.stream().anyMatch(one -> means(one, receipt, name))) {
                    wanted.add(new Wanted(receipt.accepted(), name.replace('/', '_'), receipt.isExact()));
                }
            }
        }
        Map<String, Set<String>> owners = new HashMap<>();
        wanted.forEach(file -> owners.computeIfAbsent(file.name.toLowerCase(Locale.ROOT), any -> new HashSet<>())
                .add(file.submission.id()));
        return wanted.stream()
                .map(file -> requireNonNull(owners.get(file.name.toLowerCase(Locale.ROOT)))
                                        .size()
                                > 1
                        ? withId(file)
                        : file)
                .toList();
    }

    static Wanted withId(Wanted file) {
        Matcher extensions = EXTENSIONS.matcher(file.name);
        int end = extensions.find() ? extensions.start() : file.name.length();
        String suffix = "-" + file.submission.id().substring(0, 12) + file.name.substring(end);
        String stem = file.name.substring(0, end);
        while ((stem + suffix).getBytes(UTF_8).length > 255) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        return new Wanted(file.submission, stem + suffix, file.isExact);
    }
}
