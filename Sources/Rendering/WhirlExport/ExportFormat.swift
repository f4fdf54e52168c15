import Foundation

/// The kinds of file that can be exported, each named by its extension.
package enum ExportFormat: String, CaseIterable, Sendable {
    /// One picture, or numbered pictures for a movie.
    case png
    /// One picture, or an animated one.
    case svg
    /// Lottie.
    case json
    case gif
    case mp4
    case webp
    case apng
    case webm
    case mov

    /// For messages.
    package static let endings: String =
        allCases.dropLast().map { "." + $0.rawValue }.joined(separator: ", ") + " or .mov"

    /// Whether the file can only be a movie.
    package var isMovie: Bool { self != .png && self != .svg }

    /// Whether the file holds shapes, not pixels.
    package var isVector: Bool { self == .svg || self == .json }

    /// Whether the file can give up detail to be smaller.
    package var takesQuality: Bool { [.webp, .webm, .mp4].contains(self) }

    /// The format that a path's extension names, in upper or lower case.
    package init(path: String) throws(ExportError) {
        guard let format = ExportFormat(rawValue: NSString(string: path).pathExtension.lowercased())
        else { throw ExportError("cannot tell the format of \(path): its name must end in \(Self.endings)") }
        self = format
    }
}
