import WhirlGraphics

/// A view from the user's files, ready to be asked for frames.
package struct LoadedScene {
    package let entry: PreviewEntry
    package let scene: any RunningScene

    package var name: String { entry.name }
    /// False for a view of a folder that has not been chosen yet, whose scene is blank.
    package var isCompiled: Bool { !(scene is BlankScene) }
}

/// Stands for a view that is yet to be compiled.
final class BlankScene: RunningScene {
    func frame(for request: FrameRequest) -> SceneFrame {
        var frame = SceneFrame()
        frame.report.time = request.time
        frame.report.prefersDarkScheme = request.screen.isDark
        return frame
    }
}
