package org.warcline.cli.command.ingest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;
import org.warcline.archive.store.S3Endpoint;
import org.warcline.cli.connection.TargetOptions;
import org.warcline.ingest.input.FolderScanner;
import org.warcline.ingest.input.InputFiles;
import org.warcline.platform.settings.loading.StoreOpener;
import org.warcline.warc.framing.RefusedException;
import org.warcline.warc.record.Digest;

/** The files of one ingest, with their sizes, and the checksums that a manifest has for them. */
record IngestFiles(List<Item> items, List<String> refused, List<String> skipped) {
    record Item(InputFiles.Input input, long size, @Nullable Digest checksum) {}

    static IngestFiles of(List<String> paths, @Nullable ChecksumManifest manifest, TargetOptions target)
            throws IOException {

        InputFiles inputs = InputFiles.none();
        FolderScanner scanner = new FolderScanner(
                inputs, target.isRemote() ? null : target.folder().settings().data(), true);
        for (String path : paths) {
            if (S3Endpoint.isLocation(path)) {
                inputs.addObjects(
                        path, location -> StoreOpener.s3(target.folder().settings(), location));
            } else if (!scanner.add(Path.of(path))) {
                inputs.refused().add(path + ": the folder holds no WARC, ARC or WACZ file.");
            }
        }
        List<Item> items = new ArrayList<>();
        for (InputFiles.Input input : inputs.files()) {
            try {
                items.add(new Item(input, input.size(), manifest == null ? null : manifest.checksumOf(input.path())));
            } catch (IOException e) {
                inputs.refused().add((e instanceof RefusedException ? input.path() + ": " : "") + Failures.describe(e));
            }
        }
        inputs.refused().addAll(manifest == null ? List.of() : manifest.missing());
        return new IngestFiles(items, inputs.refused(), inputs.skipped());
    }

    long size() {
        return items.stream().mapToLong(Item::size).sum();
    }
}
