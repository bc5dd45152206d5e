package org.warcline.archive.store;

import com.google.common.base.Strings;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.json.Json;
import org.warcline.archive.json.Versioned;

/** A value that changes, in a store whose files never do: each version is a numbered file, and the highest counts. */
public record Register<T extends Versioned>(Store folder, Class<T> type) {
    private static final Pattern VERSION = Pattern.compile("\\d{12}\\.json");

    /** @param value null if there never was one */
    public record Reading<T>(long serial, @Nullable T value) {}

    /** The register of one among many things, such as a watched file, whose name could be anything. */
    public static <T extends Versioned> Register<T> of(Store store, String folder, String name, Class<T> type) {
        return new Register<>(store.under(folder + "/" + Store.nameFor(name)), type);
    }

    public Reading<T> read() throws IOException {
        while (true) {
            List<String> versions = versions();
            if (versions.isEmpty()) {
                return new Reading<>(0, null);
            }
            String latest = versions.get(versions.size() - 1);
            Optional<T> value = Json.read(folder, latest, type);
            if (value.isPresent()) {
                return new Reading<>(serialOf(latest), value.get());
            }
        }
    }

    public Optional<T> value() throws IOException {
        return Optional.ofNullable(read().value());
    }

    /** Returns false if another writer has changed it since that reading. */
    public boolean replace(long serial, T value) throws IOException {
        String name = Strings.padStart(Long.toString(serial + 1), 12, '0') + ".json";
        if (!folder.put(name, Json.document(value))) {
            return false;
        }
        // A writer that was frozen for long may find a number free again.
        List<String> versions = versions();
        for (String earlier : versions.subList(0, versions.size() - 1)) {
            folder.delete(earlier);
        }
        return versions.get(versions.size() - 1).equals(name);
    }

    /** It does not read the present value, so it also replaces one that is damaged. */
    public void set(T value) throws IOException {
        for (boolean done = false; !done; ) {
            List<String> versions = versions();
            done = replace(versions.isEmpty() ? 0 : serialOf(versions.get(versions.size() - 1)), value);
        }
    }

    private static long serialOf(String version) {
        return Long.parseLong(version.substring(0, 12));
    }

    /** The change is given the present value, if any. It returns null to leave that as it is. */
    public void update(Function<@Nullable T, @Nullable T> change) throws IOException {
        for (boolean done = false; !done; ) {
            Reading<T> present = read();
            T next = change.apply(present.value);
            done = next == null || replace(present.serial, next);
        }
    }

    public void clear() throws IOException {
        for (String version : versions()) {
            folder.delete(version);
        }
    }

    private List<String> versions() throws IOException {
        return folder.list("").stream().filter(VERSION.asMatchPredicate()).toList();
    }
}
