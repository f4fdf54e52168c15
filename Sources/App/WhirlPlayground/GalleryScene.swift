/// A running scene, with the name and description that the gallery shows for it.
package struct GalleryScene {
    package let name: String
    package let title: String
    package let explanation: String
    /// The sidebar heading that the scene is listed under.
    package let family: String
    /// The arguments that name this scene to `whirl render`; empty if the command cannot open it.
    package let arguments: [String]
    package let scene: any RunningScene
    /// False while the scene is a blank that stands for one yet to be compiled.
    package var isReady: Bool = true
    /// On a smaller stage the scene is laid out at this size, and scaled down.
    package var minimumSize: CGSize = .zero

    package init(
        name: String, title: String, explanation: String, family: String, arguments: [String], scene: any RunningScene
    ) {
        self.name = name
        self.title = title
        self.explanation = explanation
        self.family = family
        self.arguments = arguments
        self.scene = scene
    }
}

/// A source of scenes that may be replaced while the window is open. The window polls it in every frame.
@MainActor
package protocol SceneFeed: SourceProvider {
    var isCompiling: Bool { get }
    /// Whether a save is waiting to be shown, so that a slow frame is not worth finishing.
    var hasWaitingSave: Bool { get }
    /// The scenes of a new version, or nil if there has been none since the last call.
    func takeNewScenes() -> [GalleryScene]?
    /// Which of the scenes last taken is the chosen one.
    var selection: Int { get }
    /// Which of them are known not to build, or to crash.
    var failedScenes: Set<Int> { get }
    /// Chooses a scene and its device. If that takes a compilation, a new version follows.
    func prepare(sceneAt index: Int, on device: Device?)
}
