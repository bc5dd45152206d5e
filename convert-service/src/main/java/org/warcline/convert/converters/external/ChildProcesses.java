package org.warcline.convert.converters.external;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches and ends the processes that we have started, together with those that they have. */
public final class ChildProcesses {
    private static final Pattern RESIDENT = Pattern.compile("RssAnon:\\s*(\\d+) kB");

    private ChildProcesses() {}

    public static void kill(ProcessHandle process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** Whether an exit code is that of SIGHUP, SIGINT or SIGTERM, which a terminal or systemd sends to all at once. */
    public static boolean wasAskedToStop(int code) {
        return code == 129 || code == 130 || code == 143;
    }

    /** Always 0 on a system without /proc. */
    static long residentBytes(ProcessHandle process) {
        return Stream.concat(Stream.of(process), process.descendants())
                .mapToLong(ChildProcesses::ownBytes)
                .sum();
    }

    private static long ownBytes(ProcessHandle process) {
        try {
            Matcher resident =
                    RESIDENT.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1));
            return resident.find() ? Long.parseLong(resident.group(1)) << 10 : 0;
        } catch (IOException ended) {
            return 0;
        }
    }
}
