package org.warcline.archive.receipt;

import java.util.List;
import org.warcline.archive.json.Versioned;
import org.warcline.archive.store.StoredFile;

/**
 * The final part of a receipt: this copy was shown to give the submission back, which may therefore leave incoming/.
 *
 * @param superseded the files of earlier generations
 */
public record Released(String at, Archived copy, List<StoredFile> superseded) implements Versioned {}
