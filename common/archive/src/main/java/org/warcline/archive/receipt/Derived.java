package org.warcline.archive.receipt;

import java.util.List;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/** What one version of the conversion policy made of a submission. */
public record Derived(int policy, String at, long metadata, long conversions, long failures, List<StoredFile> files)
        implements Versioned {}
