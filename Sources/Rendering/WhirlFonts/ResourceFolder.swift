import Foundation
import WhirlRendering

/// Finds the files that the package manager copies for a target. `Bundle.module` would trap where they are missing.
package enum ResourceFolder {
    /// The folder beside the real executable, for a name such as "Whirl_WhirlScenes".
    package static func url(ofBundle name: String) throws(RenderError) -> URL {
        let executable = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
        let folder: URL = executable.deletingLastPathComponent().appendingPathComponent(name + ".resources")
        guard FileManager.default.fileExists(atPath: folder.path) else {
            throw RenderError("\(folder.path) is missing; it must stay beside the executable")
        }
        return folder
    }
}
