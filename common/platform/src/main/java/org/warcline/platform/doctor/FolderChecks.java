package org.warcline.platform.doctor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.warcline.api.text.HumanFormat;

/** Judges the file system that a folder is on. */
final class FolderChecks {
    private static final Path MOUNTS = Path.of("/proc/mounts");

    private FolderChecks() {}

    private static Path nearestExisting(Path folder) throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        return existing.toRealPath();
    }

    static CheckResult space(String name, Path folder, long least) {
        String subject = "room for " + name;
        try {
            long free = Files.getFileStore(nearestExisting(folder)).getUsableSpace();
            String finding = HumanFormat.size(free) + " are free.";
            return free < least
                    ? CheckResult.problem(
                            subject, finding, "Enlarge the disk: uploads are refused below ingest.min-free-space.")
                    : free < 10 * least
                            ? CheckResult.warning(subject, finding, "Enlarge the disk before a large crawl arrives.")
                            : CheckResult.ok(subject, finding);
        } catch (IOException e) {
            return CheckResult.failed(subject, e, "See that " + folder + " can be read.");
        }
    }

    /** Empty where the system does not list its mounts. */
    static Optional<CheckResult> nfs(Path archive) throws IOException {
        return Files.isReadable(MOUNTS)
                ? Optional.of(nfs(nearestExisting(archive), Files.readAllLines(MOUNTS, ISO_8859_1)))
                : Optional.empty();
    }

    /** @param mounts lines as fstab(5) describes them. Of two at one place, the later counts */
    static CheckResult nfs(Path archive, List<String> mounts) {
        List<String> mount = mounts.stream()
                .map(Splitter.on(' ')::splitToList)
                .filter(fields -> fields.size() > 3
                        && (archive + "/").startsWith((fields.get(1).replace("\\040", " ") + "/").replace("//", "/")))
                .reduce((earlier, later) ->
                        later.get(1).length() >= earlier.get(1).length() ? later : earlier)
                .orElse(null);
        if (mount == null || !mount.get(2).startsWith("nfs")) {
            return CheckResult.ok("NFS", "The archive is not on NFS.");
        }
        List<String> options = Splitter.on(',').splitToList(mount.get(3));
        if (options.stream().anyMatch(option -> option.startsWith("soft"))) {
            return CheckResult.problem(
                    "NFS",
                    "A soft mount can lose writes when the server is slow.",
                    "Mount it with hard and lookupcache=positive.");
        }
        if (options.contains("nocto")) {
            return CheckResult.problem(
                    "NFS",
                    "With nocto, this machine can list a folder as it was a minute ago.",
                    "Mount it without nocto.");
        }
        return options.stream().anyMatch(option -> option.matches("lookupcache=(pos|positive|none)"))
                ? CheckResult.ok("NFS", "It is a hard mount that does not remember missing files.")
                : CheckResult.problem(
                        "NFS",
                        "This machine may take a file that another has just written for missing, for up to a minute.",
                        "Mount it with lookupcache=positive.");
    }
}
