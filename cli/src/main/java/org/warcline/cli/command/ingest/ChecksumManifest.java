package org.warcline.cli.command.ingest;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.warcline.cli.terminal.UsageException;
import org.warcline.ingest.input.InputFiles;
import org.warcline.platform.text.TypedLists;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** A list of checksums, as sha256sum, md5sum, BSD's tools, hashdeep's relatives and BagIt write it. */
final class ChecksumManifest {
    private static final Pattern PLAIN = Pattern.compile("\\\\?(?<sum>\\p{XDigit}{32,128})[ \\t]+\\*?(?<path>.+)");
    private static final Pattern TAGGED =
            Pattern.compile("\\\\?[\\w-]+ ?\\((?<path>.+)\\) ?= (?<sum>\\p{XDigit}{32,128})");

    private record Entry(List<String> path, Digest checksum, String place) {}

    private final ListMultimap<String, Entry> byName = LinkedListMultimap.create();
    private final Set<Entry> used = new HashSet<>();

    /** @throws UsageException at the first line that is no checksum */
    ChecksumManifest(String file, String content) {
        int number = 0;
        for (String text : TypedLists.lines(content)) {
            String place = file + ", line " + ++number;
            Matcher line = PLAIN.matcher(text);
            if (text.isEmpty() || text.startsWith("#")) {
                continue;
            }
            Digest checksum = Optional.of(line)
                    .filter(any -> line.matches() || line.usePattern(TAGGED).matches())
                    .flatMap(any -> Digest.typed(line.group("sum")))
                    .orElseThrow(() -> new UsageException(
                            place + ": expected a checksum in hex and a path, as sha256sum writes them."));
            List<String> path = parts(line.group("path"));
            byName.put(Iterables.getFirst(path, ""), new Entry(path, checksum, place));
        }
    }

    /** From the file's name upwards. macOS and other systems compose accents differently. */
    private static List<String> parts(String path) {
        return Lists.reverse(Splitter.on(CharMatcher.anyOf("/\\"))
                .omitEmptyStrings()
                .splitToList(Normalizer.normalize(path, Normalizer.Form.NFC)));
    }

    /** That of the entry whose path agrees furthest, from the end, with the file's. */
    Digest checksumOf(String file) throws RefusedException {
        List<String> path = parts(file);
        TreeMap<Integer, List<Entry>> byAgreement = byName.get(path.get(0)).stream()
                .collect(
                        Collectors.groupingBy(entry -> agreement(entry.path, path), TreeMap::new, Collectors.toList()));
        if (byAgreement.isEmpty()) {
            throw new RefusedException("the manifest does not list it. Add it, or submit it without one.");
        }
        List<Entry> best = byAgreement.lastEntry().getValue();
        used.addAll(best);
        if (best.stream()
                .anyMatch(entry ->
                        entry.checksum.algorithm().equals(best.get(0).checksum.algorithm())
                                && !entry.checksum.equals(best.get(0).checksum))) {
            throw new RefusedException("the manifest has several checksums for its name, the first in "
                    + best.get(0).place + ". Give their folders.");
        }
        return best.get(0).checksum;
    }

    private static int agreement(List<String> one, List<String> other) {
        int length = 0;
        while (length < Math.min(one.size(), other.size()) && one.get(length).equals(other.get(length))) {
            length++;
        }
        return length;
    }

    /** A line for each web archive that is listed and was not asked about. */
    List<String> missing() {
        return byName.entries().stream()
                .filter(entry -> InputFiles.isArchiveName(entry.getKey()) && !used.contains(entry.getValue()))
                .map(entry -> "%s: %s was not found. Check that it was copied."
                        .formatted(entry.getValue().place, String.join("/", Lists.reverse(entry.getValue().path))))
                .toList();
    }
}
