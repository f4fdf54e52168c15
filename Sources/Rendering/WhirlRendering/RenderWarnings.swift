/// Reports what planning, tessellation, compositing or submission had to skip. Only the first warning of each kind is
/// passed on, since a fault in a scene comes back with every frame.
@MainActor
final class RenderWarnings {
    enum Kind: Hashable {
        case notFinite
        case tooManyPoints
        case tooManyCrossings
        case image(file: String)
        case texture
    }

    var handler: (String) -> Void = { _ in }
    var reported: Set<Kind> = []
    /// Set by planning when the frame is past a limit.
    var refusal: RenderError?

    func report(_ kind: Kind, _ message: @autoclosure () -> String) {
        if reported.insert(kind).inserted { handler(message()) }
    }

    func reportNotFinite() {
        report(.notFinite, "part of the scene is not drawn: one of its numbers is NaN or infinite")
    }
}
