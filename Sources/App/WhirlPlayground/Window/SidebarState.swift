import Observation

/// Whether the sidebar is shown. It folds away in a narrow window, unless the user has said otherwise at that width.
@MainActor @Observable
final class SidebarState {
    /// In points. Half of a 1920-point screen, with an editor in the other half, is narrower.
    private static let narrowWidth: CGFloat = 1080

    private var choices: [Bool: Bool] = [:]
    @ObservationIgnored private var isNarrow: Bool = false

    /// - Parameter width: of the room that the sidebar shares with the stage.
    func isShown(in width: CGFloat) -> Bool {
        isNarrow = width < Self.narrowWidth
        return choices[isNarrow] ?? !isNarrow
    }

    func toggle() { choices[isNarrow] = !(choices[isNarrow] ?? !isNarrow) }
}
