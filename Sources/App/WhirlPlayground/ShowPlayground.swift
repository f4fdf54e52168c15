import WhirlFonts

/// Opens a playground window on a view, and returns when the window is closed.
///
/// - Parameters:
///   - title: the name shown in the window's title and header, and given to exported files.
///   - size: the window's size in points. The default is 1264 × 856, or 1000 × 720 if `bare`.
///   - bare: whether to show the view alone, without the toolbar and the transport bar.
///   - imageFolder: where `Image("name")` finds name.png; the current folder by default.
///   - content: makes the view to show.
/// - Throws: an error that describes itself in a line, if there is no display or the bundled fonts are missing.
@MainActor
public func showPlayground(
    _ title: String = "Whirl", size: CGSize? = nil, bare: Bool = false, imageFolder: URL = .currentDirectory(),
    @ViewBuilder content: @escaping () -> some View
) throws {
    let assets = try AssetLibrary()
    let host = ViewHost(measurer: assets, imageFolders: [imageFolder], content: content)
    let scene = GalleryScene(name: title, title: title, explanation: "", family: "", arguments: [], scene: host)
    try Playground(scenes: [scene], isBare: bare, size: size, assets: assets).run(longestSleep: 0.025)
}
