package org.warcline.archive.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.tests.mockfile.FilterFileSystemProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NfsMissRetryTest {
    /**
     * A client with NFS's default options, as nfs(5) describes it under "Directory entry caching" and "Close-to-open
     * cache consistency". It remembers each name that it did not find, until the folder of that name is opened.
     */
    private static final class NfsClient extends FilterFileSystemProvider {
        private final Set<Path> misses = new HashSet<>();

        NfsClient() {
            super("nfs://", FileSystems.getDefault());
        }

        private void lookUp(Path path) throws NoSuchFileException {
            Path walked = path.getRoot();
            for (Path name : path) {
                walked = walked.resolve(name);
                if (misses.contains(walked) || !Files.exists(toDelegate(walked))) {
                    misses.add(walked);
                    throw new NoSuchFileException(path.toString());
                }
            }
        }

        @Override
        public FileChannel newFileChannel(Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes)
                throws IOException {
            lookUp(path);
            misses.removeIf(missed -> path.equals(missed.getParent()));
            return super.newFileChannel(path, options, attributes);
        }

        @Override
        public <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
                throws IOException {
            lookUp(path);
            return super.readAttributes(path, type, options);
        }
    }

    @TempDir
    Path server;

    @Test
    void theStandInRemembersAMiss() throws IOException {
        Path file = new NfsClient().wrapPath(server).resolve("new");
        assertThatThrownBy(() -> FileChannel.open(file)).isInstanceOf(NoSuchFileException.class);

        Files.createFile(server.resolve("new"));

        assertThatThrownBy(() -> FileChannel.open(file)).isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void aReplicaSeesAFileThatItHadLookedForBeforeAnotherWroteIt() throws IOException {
        Store writer = new FolderStore(server);
        Store reader = new FolderStore(new NfsClient().wrapPath(server));

        for (String path : List.of("news/log/1.json", "news/log/2.json")) {
            assertThat(reader.exists(path)).isFalse();
            assertThat(reader.read(path + ".gz")).isEmpty();

            writer.put(path, new byte[] {1});
            assertThat(reader.exists(path)).isTrue();
            assertThat(reader.read(path + ".gz")).isEmpty();
            writer.put(path + ".gz", new byte[] {2});
            assertThat(reader.read(path + ".gz")).contains(new byte[] {2});
        }
    }
}
