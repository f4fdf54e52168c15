/// Declarations that make `Bundle.main`, `Bundle.module` and `NSLocalizedString` find a scene's files. `Bundle` cannot
/// be subclassed on Linux, so they shadow Foundation's inside the user's module.
enum BundleOverrides {
    /// Only what the code may use, and does not declare itself.
    /// - Parameter packageFolder: that of a module that the scene imports.
    static func source(for index: ModuleIndex, packageFolder: String?) -> String {
        let own: String = packageFolder.map { "bundle(inFolder: \($0.debugDescription))" } ?? "bundle"
        var members: [String] = [(name: "main", value: "bundle"), (name: "module", value: own)]
            .filter { index.mentions.contains($0.name) && !index.members(addedTo: "Bundle").contains($0.name) }
            .map { "public static var \($0.name): Foundation.Bundle { SwiftUI.LoadedFile.\($0.value) }\n" }
        if lookupLabels.contains(where: index.mentions.contains) { members.append(lookups) }
        let isLocalized: Bool =
            index.mentions.contains("NSLocalizedString") && !index.globals.contains("NSLocalizedString")
        return (members.isEmpty ? "" : "nonisolated extension Foundation.Bundle {\n\(members.joined())\n}\n")
            + (isLocalized ? localizedString : "")
    }

    private static let lookupLabels: [String] = ["forResource", "forResourcesWithExtension", "forResourcesOfType"]

    private static let localizedString: String = """
        public nonisolated func NSLocalizedString(
            _ key: String, tableName: String? = nil, bundle: Foundation.Bundle = Foundation.Bundle.main, value: String = "", comment: String
        ) -> String { SwiftUI.LoadedFile.format(forKey: key, table: tableName) ?? (value.isEmpty ? key : value) }

        """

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
