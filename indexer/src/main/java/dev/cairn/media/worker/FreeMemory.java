package dev.cairn.media.worker;

import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;
import org.slf4j.LoggerFactory;

/** Gives back to the system what loading a model needed for a moment. */
final class FreeMemory {
    private FreeMemory() {}

    static void release() {
        System.gc();
        try {
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "systemTrimNativeHeap",
                            null,
                            null);
        } catch (JMException e) {
            LoggerFactory.getLogger(FreeMemory.class)
                    .debug("Only glibc keeps freed memory, so only Linux can trim it", e);
        }
    }
}
