import Foundation
import WhirlSourceIndex

extension SourceFile {
    /// The file with its dragged literals, unless it has changed since they were dragged.
    func showing(_ drafts: [Draft]) -> SourceFile {
        drafts.first { $0.document.text == text && isAt($0.document.path) }.map {
            SourceFile(path: path, text: $0.text)
        } ?? self
    }

    /// Whether another path leads to this file.
    func isAt(_ other: String) -> Bool {
        other == path
            || URL(filePath: other).resolvingSymlinksInPath().path == URL(filePath: path).resolvingSymlinksInPath().path
    }
}
