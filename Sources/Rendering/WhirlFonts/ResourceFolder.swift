import Foundation
import WhirlRendering

/// Finds the files that the package manager copies for a target. `Bundle.module` would trap where they are missing.
package enum ResourceFolder {
    /// The folder beside the real executable, for a name such as "Whirl_WhirlScenes".
    package static func url(ofBundle name: String) throws(RenderError) -> URL {
        let executable = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
        // Swift Build, the default from Swift 6.4, gives the second ending.
        let folders: [URL] = [".resources", ".bundle"].map {
            executable.deletingLastPathComponent().appending(path: name + $0)
        }
        guard let folder: URL = folders.first(where: { FileManager.default.fileExists(atPath: $0.path) }) else {
            throw RenderError("\(folders[0].path) is missing; it must stay beside the executable")
        }
        return folder
    }
}
