/// Declarations that make `Bundle.main` and `Bundle.module` find a scene's loose files. `Bundle` cannot be subclassed
/// on Linux, so like `ClockOverrides` they shadow Foundation's inside the user's module.
enum BundleOverrides {
    /// - Parameters:
    ///   - text: all the user's code. Only what it may use is declared.
    ///   - declared: the properties that it adds to `Bundle` itself.
    static func source(for text: String, declared: Set<String>) -> String {
        guard text.contains("Bundle") || text.contains("bundle") else { return "" }
        let bundles: [String] = ["main", "module"].filter { text.contains("." + $0) && !declared.contains($0) }.map {
            "public static var \($0): Foundation.Bundle { SwiftUI.LoadedFile.bundle }\n"
        }
        return "extension Foundation.Bundle {\n\(bundles.joined())\(text.contains("forResource") ? lookups : "")\n}\n"
    }

    private static let lookups: String = """
        public func url(forResource name: String?, withExtension ending: String?) -> URL? {
            url(forResource: name, withExtension: ending, subdirectory: nil)
        }
        public func url(forResource name: String?, withExtension ending: String?, subdirectory: String?) -> URL? {
            SwiftUI.LoadedFile.url(in: self, name: name, ending: ending, subdirectory: subdirectory)
        }
        public func urls(forResourcesWithExtension ending: String?, subdirectory: String?) -> [URL]? {
            SwiftUI.LoadedFile.urls(in: self, ending: ending, subdirectory: subdirectory)
        }
        public func path(forResource name: String?, ofType ending: String?) -> String? {
            url(forResource: name, withExtension: ending)?.path
        }
        public func path(forResource name: String?, ofType ending: String?, inDirectory folder: String?) -> String? {
            url(forResource: name, withExtension: ending, subdirectory: folder)?.path
        }
        public func paths(forResourcesOfType ending: String?, inDirectory folder: String?) -> [String] {
            SwiftUI.LoadedFile.urls(in: self, ending: ending, subdirectory: folder).map { $0.path }
        }
        """
}
