package org.clew.engine.cluster.internal.net;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.clew.api.BadInputException;
import org.clew.engine.store.Disk;

/** Keeps a file from everyone but its owner. */
final class OwnerOnly {
    private static final Set<PosixFilePermission> OWNER = PosixFilePermissions.fromString("rwx------");

    private OwnerOnly() {}

    /** Makes a new file, which is closed to others before anything is in it. */
    static void write(Path file, String text) {
        Disk.writing(file, () -> {
            Path folder = requireNonNull(file.toAbsolutePath().getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            if (isPosix(file)) {
                Files.createFile(
                        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            } else {
                AclFileAttributeView acl =
                        Files.getFileAttributeView(Files.createFile(file), AclFileAttributeView.class);
                acl.setAcl(List.of(AclEntry.newBuilder()
                        .setType(AclEntryType.ALLOW)
                        .setPrincipal(acl.getOwner())
                        .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                        .build()));
            }
            return Files.writeString(file, text);
        });
    }

    /** Refuses a file that is open to others, where permissions are Unix's. */
    static void check(Path file) {
        if (isPosix(file) && !OWNER.containsAll(Disk.reading(file, () -> Files.getPosixFilePermissions(file)))) {
            throw new BadInputException(file + " holds a cluster's keys, but is open to other users. Close it with"
                    + " 'chmod 600 " + file + "', or make a new cluster if they may have read it.");
        }
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
