package org.warcline.archive.store;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.warcline.warc.bytes.RandomAccessInput;

/** A store in a folder. Files are published by hard link, which fails if the path is taken, on NFS too. */
public final class FolderStore implements Store {
    private static final String DRAFTS = ".drafts";

    private final Path root;
    private final Path drafts;

    public FolderStore(Path root) {
        this(
                root.toAbsolutePath().normalize(),
                root.toAbsolutePath().normalize().resolve(DRAFTS));
    }

    private FolderStore(Path root, Path drafts) {
        this.root = root;
        this.drafts = drafts;
    }

    @Override
    public Store under(String folder) {
        return new FolderStore(resolve(folder), drafts);
    }

    private Path resolve(String path) {
        Path resolved = root.resolve(path).normalize();
        if (!resolved.startsWith(root)) {
            throw new IllegalArgumentException(path + " lies outside " + root);
        }
        return resolved;
    }

    @Override
    public Draft draft() throws IOException {
        createFolder(drafts);
        return new Draft(drafts.resolve(UUID.randomUUID().toString()));
    }

    @Override
    public void discardDrafts(Instant before) throws IOException {
        Store left = under(DRAFTS);
        for (String name : left.list("")) {
            if (left.isOlder(name, before)) {
                left.delete(name);
            }
        }
    }

    @Override
    public long room() throws IOException {
        createFolder(drafts);
        return Files.getFileStore(drafts).getUsableSpace();
    }

    @Override
    public boolean publish(Draft draft, String path) throws IOException {
        draft.force();
        return link(draft.file(), resolve(path));
    }

    @Override
    public boolean copy(String from, String to) throws IOException {
        return link(resolve(from), resolve(to));
    }

    private static boolean link(Path existing, Path link) throws IOException {
        Path folder = requireNonNull(link.getParent());
        createFolder(folder);
        boolean created = true;
        try {
            Files.createLink(link, existing);
        } catch (FileAlreadyExistsException taken) {
            created = false;
        }
        // Also for a file that was there: its writer may have died before this point.
        sync(folder);
        return created;
    }

    private static void createFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Path parent = requireNonNull(folder.getParent());
            createFolder(parent);
            Files.createDirectories(folder);
            sync(parent);
        }
    }

    private static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    @Override
    public RandomAccessInput open(String path) throws IOException {
        return NfsMissRetry.lookUp(resolve(path), RandomAccessInput::open);
    }

    @Override
    public boolean exists(String path) throws IOException {
        // Files.exists would take a folder that cannot be read for one that lacks the file.
        try {
            return NfsMissRetry.lookUp(resolve(path), file -> Files.readAttributes(file, BasicFileAttributes.class))
                    != null;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    @Override
    public List<String> list(String folder) throws IOException {
        return list(folder, "");
    }

    @Override
    public List<String> list(String folder, String start) throws IOException {
        try (Stream<String> names = names(folder)) {
            return names.filter(name -> name.startsWith(start)).sorted().toList();
        }
    }

    @Override
    public List<String> listAfter(String folder, String after, int limit) throws IOException {
        try (Stream<String> names = names(folder)) {
            return names.filter(name -> name.compareTo(after) > 0)
                    .collect(Comparators.least(limit, Comparator.<String>naturalOrder()));
        }
    }

    @SuppressWarnings("StreamResourceLeak") // The caller closes it.
    private Stream<String> names(String folder) throws IOException {
        return exists(folder) && Files.isDirectory(resolve(folder))
                ? Files.list(resolve(folder)).map(entry -> entry.getFileName().toString())
                : Stream.empty();
    }

    @Override
    public void forEachFile(String folder, Visitor visitor) throws IOException {
        try (Stream<String> names = names(folder)) {
            for (Iterator<String> rest = names.iterator(); rest.hasNext(); ) {
                String path = (folder.isEmpty() ? "" : folder + "/") + rest.next();
                if (Files.isDirectory(resolve(path))) {
                    forEachFile(path, visitor);
                } else {
                    visitor.visit(path);
                }
            }
        }
    }

    @Override
    public boolean forEachSize(String folder, SizeVisitor visitor) throws IOException {
        try (Stream<String> names = names(folder)) {
            for (Iterator<String> rest = names.iterator(); rest.hasNext(); ) {
                String path = (folder.isEmpty() ? "" : folder + "/") + rest.next();
                try {
                    BasicFileAttributes file = Files.readAttributes(resolve(path), BasicFileAttributes.class);
                    if (!(file.isDirectory() ? forEachSize(path, visitor) : visitor.visit(path, file.size()))) {
                        return false;
                    }
                } catch (NoSuchFileException removed) {
                    // It takes no room any more.
                }
            }
        }
        return true;
    }

    @Override
    public List<String> walk(String folder) throws IOException {
        List<String> files = new ArrayList<>();
        for (String name : list(folder)) {
            String path = folder.isEmpty() ? name : folder + "/" + name;
            files.addAll(Files.isDirectory(resolve(path)) ? walk(path) : List.of(path));
        }
        return files;
    }

    @Override
    public Instant modified(String path) throws IOException {
        return NfsMissRetry.lookUp(resolve(path), Files::getLastModifiedTime).toInstant();
    }

    @Override
    public void delete(String path) throws IOException {
        if (!Files.deleteIfExists(resolve(path)) && exists(path)) {
            // The first miss was one that an NFS client had remembered.
            Files.deleteIfExists(resolve(path));
        }
    }

    @Override
    public String describe(String path) {
        return resolve(path).toString();
    }

    @Override
    public boolean blamesFile(IOException failure) {
        return !Thread.currentThread().isInterrupted();
    }
}
