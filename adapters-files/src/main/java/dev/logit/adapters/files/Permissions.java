package dev.logit.adapters.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who may read a draft, and the file that it becomes.
 *
 * @param usual what a new file gets, or null where the file system has no POSIX permissions
 */
record Permissions(@Nullable Set<PosixFilePermission> usual) {
    static Permissions usualFrom(Path newFile) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(newFile, PosixFileAttributeView.class);
        return new Permissions(view == null ? null : view.readAttributes().permissions());
    }

    FileAttribute<?>[] ownerOnly() {
        return usual == null
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                };
    }

    /** Gives a draft the permissions and owners of the file that it replaces, or else the usual permissions. */
    void apply(Path draft, Path target) throws IOException {
        if (usual == null) {
            return;
        }
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        Set<PosixFilePermission> wanted = Files.exists(target)
                ? adoptOwners(view, Files.readAttributes(target, PosixFileAttributes.class))
                : usual;
        // Some mounts, such as FAT, give every file the same permissions and refuse to set any.
        if (!view.readAttributes().permissions().equals(wanted)) {
            view.setPermissions(wanted);
        }
    }

    private static Set<PosixFilePermission> adoptOwners(PosixFileAttributeView draft, PosixFileAttributes earlier)
            throws IOException {
        Set<PosixFilePermission> permissions = new HashSet<>(earlier.permissions());
        try {
            draft.setGroup(earlier.group());
            draft.setOwner(earlier.owner());
        } catch (FileSystemException notAllowed) {
            if (!draft.readAttributes().group().equals(earlier.group())) {
                // What one group was allowed must not pass to another.
                permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
            }
        }
        return permissions;
    }
}
